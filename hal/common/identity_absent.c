/* For a board whose DRIVERS know no unique ID. A driver's function takes the place of this. */
#include "hal/identity.h"

__attribute__((weak)) uint64_t hal_chip_id(void) {
    return 0;
}
