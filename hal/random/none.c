/* For a board with no source of noise. */
#include "hal/random/random.h"

const bool hal_random_exists = false;

int32_t hal_random_byte(void) {
    return HAL_UNSUPPORTED;
}
