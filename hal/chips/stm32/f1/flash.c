/* The STM32F1's flash interface, which takes half-words. It needs the internal oscillator, which stays on. */
#include "hal/chips/stm32/flash.h"

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    stm32_flash_begin(FLASH_CR_PER);
    mmio_write(FLASH_AR, address);
    stm32_flash_perform(FLASH_CR, FLASH_CR_PER | FLASH_CR_STRT, false);
    mmio_write(FLASH_CR, FLASH_CR_LOCK);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    stm32_flash_begin(FLASH_CR_PG);
    for (uint32_t i = 0; i < 2 * count; i++) {
        stm32_flash_perform(address + 2 * i, (uint16_t)(words[i / 2] >> 16 * (i % 2)), true);
    }
    mmio_write(FLASH_CR, FLASH_CR_LOCK);
}
