/* The nRF51's non-volatile memory controller. It halts the CPU, wherever that runs from, so nothing can
   receive meanwhile. */
#include "hal/flash.h"
#include "hal/mmio.h"

enum { NVMC_READY = 0x4001E400, NVMC_CONFIG = 0x4001E504, NVMC_ERASEPAGE = 0x4001E508 };

enum { READY_READY = 1, CONFIG_REN = 0, CONFIG_WEN = 1, CONFIG_EEN = 2 };

static void write_and_wait(uint32_t address, uint32_t value) {
    mmio_write(address, value);
    mmio_settle(NVMC_READY, READY_READY, READY_READY);
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    write_and_wait(NVMC_CONFIG, CONFIG_EEN);
    write_and_wait(NVMC_ERASEPAGE, address);
    write_and_wait(NVMC_CONFIG, CONFIG_REN);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    write_and_wait(NVMC_CONFIG, CONFIG_WEN);
    for (uint32_t i = 0; i < count; i++) {
        write_and_wait(address + 4 * i, words[i]);
    }
    write_and_wait(NVMC_CONFIG, CONFIG_REN);
}
