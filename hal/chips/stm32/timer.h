/* The timers of the STM32F1 and F4. */
#pragma once

enum {
    TIM_CR1 = 0x00,
    TIM_EGR = 0x14,
    TIM_CCMR1 = 0x18,
    TIM_CCER = 0x20,
    TIM_PSC = 0x28,
    TIM_ARR = 0x2C,
    TIM_CCR1 = 0x34,
    TIM_BDTR = 0x44,
};

enum {
    CR1_CEN = 1,
    CR1_ARPE = 1 << 7,
    EGR_UG = 1,
    CCMR_OCPE = 1 << 3,
    CCMR_PWM1 = 6 << 4,
    BDTR_MOE = 1 << 15
};
