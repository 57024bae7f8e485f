/*
 * QEMU has no model of the STM32F4's ports, and reads zeros from them. So a scenario keeps the inputs' levels
 * in three compare registers of timer 5, which no driver uses, and emulated firmware reads them there.
 */
#pragma once

#include "hal/chips/stm32/timer.h"
#include <stdint.h>

enum { STAND_IN_TIM5 = 0x40000C00, STAND_IN_PINS_PER_WORD = 32 };

static inline uint32_t stand_in_address(uint32_t pin) {
    return STAND_IN_TIM5 + TIM_CCR1 + pin / STAND_IN_PINS_PER_WORD * 4;
}

static inline uint32_t stand_in_bit(uint32_t pin) {
    return 1U << pin % STAND_IN_PINS_PER_WORD;
}
