/* The unique ID of the STM32F1 and F4. */
#pragma once

#include "hal/chips/stm32/registers.h"
#include "hal/identity.h"
#include "hal/mmio.h"
#include "hal/seed.h"

enum { UNIQUE_ID_WORDS = 3 };

/* Reading the ID faults under QEMU. It shows itself by an internal oscillator that is never ready. */
static inline bool stm32_has_unique_id(void) {
    return (mmio_read(RCC_CR) & RCC_CR_HSIRDY) != 0;
}

/* The multiplier is odd, so IDs that differ in one word, as those of a wafer do, stay different. */
static inline uint64_t stm32_fold_unique_id(uint32_t address) {
    uint64_t id = 0;
    for (uint32_t i = 0; i < UNIQUE_ID_WORDS && stm32_has_unique_id(); i++) {
        id = id * 0x9E3779B1U + mmio_read(address + 4 * i);
    }
    return id;
}

static inline void stm32_add_unique_id(uint32_t address) {
    for (uint32_t i = 0; i < UNIQUE_ID_WORDS && stm32_has_unique_id(); i++) {
        seed_add(mmio_read(address + 4 * i));
    }
}
