/* The steps of start-up that the STM32F1 and F4 share. */
#pragma once

#include "hal/chips/stm32/registers.h"
#include "hal/common/cortex/registers.h"

/* A real chip always has an oscillator running. QEMU has no clock controller, reads zero here, and runs at
   full speed from the start. */
static inline bool rcc_is_present(void) {
    return CORTEX_REGISTER(RCC_CR) & (RCC_CR_HSIRDY | RCC_CR_HSERDY);
}

/* ST's boot loader jumps to the firmware with its PLL running, and the PLL takes no new setting until it is
   off. This goes back to the internal oscillator, as after a reset. */
static inline void rcc_return_to_internal(void) {
    CORTEX_REGISTER(RCC_CR) |= RCC_CR_HSION;
    cortex_poll(&CORTEX_REGISTER(RCC_CR), RCC_CR_HSIRDY, RCC_CR_HSIRDY);
    CORTEX_REGISTER(RCC_CFGR) &= ~RCC_CFGR_SW;
    cortex_poll(&CORTEX_REGISTER(RCC_CFGR), RCC_CFGR_SWS, 0);
    CORTEX_REGISTER(RCC_CR) &= ~(RCC_CR_PLLON | RCC_CR_CSSON | RCC_CR_HSEON);
    cortex_poll(&CORTEX_REGISTER(RCC_CR), RCC_CR_PLLRDY | RCC_CR_HSERDY, 0);
    CORTEX_REGISTER(RCC_CR) &= ~RCC_CR_HSEBYP;
}

/* The loader also leaves the ports that it listened on set up, and their pins with them. */
static inline void rcc_reset_peripherals(uint32_t bank) {
    CORTEX_REGISTER(RCC_RSTR(bank)) = UINT32_MAX;
    CORTEX_REGISTER(RCC_RSTR(bank)) = 0;
}

/* False if the crystal does not start; the PLL then runs from the internal oscillator. */
static inline bool rcc_start_crystal(void) {
    CORTEX_REGISTER(RCC_CR) |= RCC_CR_HSEON;
    return cortex_poll(&CORTEX_REGISTER(RCC_CR), RCC_CR_HSERDY, RCC_CR_HSERDY);
}

static inline void rcc_switch_to_pll(void) {
    CORTEX_REGISTER(RCC_CR) |= RCC_CR_PLLON;
    if (cortex_poll(&CORTEX_REGISTER(RCC_CR), RCC_CR_PLLRDY, RCC_CR_PLLRDY)) {
        CORTEX_REGISTER(RCC_CFGR) |= RCC_CFGR_SW_PLL;
        cortex_poll(&CORTEX_REGISTER(RCC_CFGR), RCC_CFGR_SWS, RCC_CFGR_SWS_PLL);
    }
}
