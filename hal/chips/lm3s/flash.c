/* The Stellaris flash controller. */
#include "hal/flash.h"
#include "board.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/common/shared/flash_stall.h"
#include "hal/mmio.h"

enum { FLASH_FMA = 0x400FD000, FLASH_FMD = 0x400FD004, FLASH_FMC = 0x400FD008 };

#define FMC_WRKEY 0xA4420000U

enum { FMC_WRITE = 1 << 0, FMC_ERASE = 1 << 1 };

static void perform(uint32_t command, uint32_t address) {
    /* The controller times its pulses in microseconds of the core's clock. */
    mmio_write(SYSCTL_USECRL, CHIP_CORE_HZ / 1000000 - 1);
    mmio_write(FLASH_FMA, address);
    uint32_t state = stall_begin();
    stall_perform(
        &(StallOperation){FLASH_FMC, FMC_WRKEY | command, .status = FLASH_FMC, .busy_mask = command});
    stall_end(state);
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    (void)page_size;
    perform(FMC_ERASE, address);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        mmio_write(FLASH_FMD, words[i]);
        perform(FMC_WRITE, address + 4 * i);
    }
}
