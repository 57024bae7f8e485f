/* The unique ID of the STM32F1 and F4. */
#pragma once

#include "hal/mmio.h"
#include "hal/seed.h"
#include "hal/wiring/stm32.h"

enum { UNIQUE_ID_WORDS = 3, CR_HSIRDY = 1 << 1 };

/* Reading the ID faults under QEMU. It shows itself by an internal oscillator that is never ready. */
static inline void stm32_add_unique_id(uint32_t address) {
    for (uint32_t i = 0; i < UNIQUE_ID_WORDS && (mmio_read(RCC_CR) & CR_HSIRDY) != 0; i++) {
        seed_add(mmio_read(address + 4 * i));
    }
}
