/* The STM32F1's flash interface, which takes half-words. It needs the internal oscillator, which stays on. */
enum { FLASH_BASE = 0x40022000, FLASH_AR = 0x40022014 };

enum {
    SR_BSY = 1 << 0,
    SR_FLAGS = 0x34,
    CR_PG = 1 << 0,
    CR_PER = 1 << 1,
    CR_STRT = 1 << 6,
    CR_LOCK = 1 << 7
};

#include "hal/flash/stm32.h"

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    stm32_flash_begin(CR_PER);
    mmio_write(FLASH_AR, address);
    stm32_flash_perform(FLASH_CR, CR_PER | CR_STRT, false);
    mmio_write(FLASH_CR, CR_LOCK);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    stm32_flash_begin(CR_PG);
    for (uint32_t i = 0; i < 2 * count; i++) {
        stm32_flash_perform(address + 2 * i, (uint16_t)(words[i / 2] >> 16 * (i % 2)), true);
    }
    mmio_write(FLASH_CR, CR_LOCK);
}
