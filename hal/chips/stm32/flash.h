/* The steps of programming flash that the STM32F1 and F4 share. */
#pragma once

#include "hal/chips/stm32/registers.h"
#include "hal/common/shared/flash_stall.h"
#include "hal/flash.h"
#include "hal/mmio.h"

static inline void stm32_flash_begin(uint32_t mode) {
    /* Keys that come while the interface is unlocked would lock it until a reset. */
    if ((mmio_read(FLASH_CR) & FLASH_CR_LOCK) != 0) {
        mmio_write(FLASH_KEYR, KEYR_FIRST);
        mmio_write(FLASH_KEYR, KEYR_SECOND);
    }
    mmio_write(FLASH_SR, FLASH_SR_FLAGS);
    mmio_write(FLASH_CR, mode);
}

/* Makes the write that starts the work, and waits for its end. */
static inline void stm32_flash_perform(uint32_t address, uint32_t value, bool is_half_word) {
    uint32_t state = stall_begin();
    stall_perform(&(StallOperation){address, value, is_half_word, FLASH_SR, FLASH_SR_BSY});
    stall_end(state);
}
