#include "hal/ccm.h"

#include <stddef.h>

uint32_t hal_ccm_room(void) {
    return 0;
}

void *hal_ccm_take(uint32_t size) {
    (void)size;
    return NULL;
}
