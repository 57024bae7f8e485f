/* The unique ID of the STM32F1 and F4. */
#pragma once

#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"
#include "hal/seed.h"

enum { UNIQUE_ID_WORDS = 3 };

/* Reading the ID faults under QEMU. It shows itself by an internal oscillator that is never ready. */
static inline void stm32_add_unique_id(uint32_t address) {
    for (uint32_t i = 0; i < UNIQUE_ID_WORDS && (mmio_read(RCC_CR) & RCC_CR_HSIRDY) != 0; i++) {
        seed_add(mmio_read(address + 4 * i));
    }
}
