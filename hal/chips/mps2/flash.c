/* Code memory that is RAM, as on the MPS2 boards, made to behave as flash. It outlasts a reset only. */
#include "hal/flash.h"

#include <string.h>

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    memset((void *)address, 0xFF, page_size);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        ((HalFlashWord *)address)[i] &= words[i];
    }
}
