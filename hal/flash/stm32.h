/* What the flash interfaces of the STM32F1 and F4 have in common. The includer defines FLASH_BASE and the
 * bits. */
#pragma once

#include "hal/flash.h"
#include "hal/flash/stall.h"
#include "hal/mmio.h"

enum {
    FLASH_ACR = FLASH_BASE,
    FLASH_KEYR = FLASH_BASE + 4,
    FLASH_SR = FLASH_BASE + 12,
    FLASH_CR = FLASH_BASE + 16
};

#define KEYR_FIRST 0x45670123U
#define KEYR_SECOND 0xCDEF89ABU

static inline void stm32_flash_begin(uint32_t mode) {
    /* Keys that come while the interface is unlocked would lock it until a reset. */
    if ((mmio_read(FLASH_CR) & CR_LOCK) != 0) {
        mmio_write(FLASH_KEYR, KEYR_FIRST);
        mmio_write(FLASH_KEYR, KEYR_SECOND);
    }
    mmio_write(FLASH_SR, SR_FLAGS);
    mmio_write(FLASH_CR, mode);
}

/* Makes the write that starts the work, and waits for its end. */
static inline void stm32_flash_perform(uint32_t address, uint32_t value, bool is_half_word) {
    uint32_t state = stall_begin();
    stall_perform(&(StallOperation){address, value, is_half_word, FLASH_SR, SR_BSY});
    stall_end(state);
}
