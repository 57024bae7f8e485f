/* The STM32F4's flash interface. Programming whole words needs a supply of at least 2.7 volts. */
#include "hal/chips/stm32/flash.h"

enum { MAIN_MEMORY = 0x08000000 };

/* Four sectors of 16 KiB, one of 64, and then those of 128. */
static uint32_t sector_of(uintptr_t address) {
    uint32_t kibibytes = (address - MAIN_MEMORY) / 1024;
    return kibibytes < 64 ? kibibytes / 16 : 4 + kibibytes / 128;
}

static void finish(void) {
    mmio_write(FLASH_CR, FLASH_CR_LOCK);
    /* The data cache still has the old contents, and can be reset only while it is off. */
    uint32_t access = mmio_read(FLASH_ACR);
    mmio_write(FLASH_ACR, access & ~ACR_DCEN);
    mmio_write(FLASH_ACR, (access & ~ACR_DCEN) | ACR_DCRST);
    mmio_write(FLASH_ACR, access & ~ACR_DCEN);
    mmio_write(FLASH_ACR, access);
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    uint32_t mode = FLASH_CR_SER | FLASH_CR_PSIZE_32 | sector_of(address) << FLASH_CR_SNB_SHIFT;
    stm32_flash_begin(mode);
    stm32_flash_perform(FLASH_CR, mode | FLASH_CR_STRT, false);
    finish();
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    stm32_flash_begin(FLASH_CR_PG | FLASH_CR_PSIZE_32);
    for (uint32_t i = 0; i < count; i++) {
        stm32_flash_perform(address + 4 * i, words[i], false);
    }
    finish();
}
