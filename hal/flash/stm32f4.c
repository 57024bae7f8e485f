/* The STM32F4's flash interface. Programming whole words needs a supply of at least 2.7 volts. */
enum { FLASH_BASE = 0x40023C00, MAIN_MEMORY = 0x08000000 };

enum { SR_BSY = 1 << 16, SR_FLAGS = 0xF3, ACR_DCEN = 1 << 10, ACR_DCRST = 1 << 12 };

enum { CR_PG = 1 << 0, CR_SER = 1 << 1, CR_SNB_SHIFT = 3, CR_PSIZE_32 = 2 << 8, CR_STRT = 1 << 16 };

#define CR_LOCK (1U << 31)

#include "hal/flash/stm32.h"

/* Four sectors of 16 KiB, one of 64, and then those of 128. */
static uint32_t sector_of(uintptr_t address) {
    uint32_t kibibytes = (address - MAIN_MEMORY) / 1024;
    return kibibytes < 64 ? kibibytes / 16 : 4 + kibibytes / 128;
}

static void finish(void) {
    mmio_write(FLASH_CR, CR_LOCK);
    /* The data cache still has the old contents, and can be reset only while it is off. */
    uint32_t access = mmio_read(FLASH_ACR);
    mmio_write(FLASH_ACR, access & ~ACR_DCEN);
    mmio_write(FLASH_ACR, (access & ~ACR_DCEN) | ACR_DCRST);
    mmio_write(FLASH_ACR, access & ~ACR_DCEN);
    mmio_write(FLASH_ACR, access);
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    uint32_t mode = CR_SER | CR_PSIZE_32 | sector_of(address) << CR_SNB_SHIFT;
    stm32_flash_begin(mode);
    stm32_flash_perform(FLASH_CR, mode | CR_STRT, false);
    finish();
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    stm32_flash_begin(CR_PG | CR_PSIZE_32);
    for (uint32_t i = 0; i < count; i++) {
        stm32_flash_perform(address + 4 * i, words[i], false);
    }
    finish();
}
