/* For a chip that keeps no record of its resets. */
#include "hal/reset.h"

HalResetCause reset_take_flags(void) {
    return HAL_RESET_UNKNOWN;
}
