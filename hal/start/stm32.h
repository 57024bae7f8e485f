/* What the clock controllers of the STM32F1 and F4 share. */
#pragma once

#include "hal/cortex/registers.h"

enum {
    RCC_CR_HSION = 1 << 0,
    RCC_CR_HSIRDY = 1 << 1,
    RCC_CR_HSEON = 1 << 16,
    RCC_CR_HSERDY = 1 << 17,
    RCC_CR_HSEBYP = 1 << 18,
    RCC_CR_CSSON = 1 << 19,
    RCC_CR_PLLON = 1 << 24,
    RCC_CR_PLLRDY = 1 << 25,
    RCC_CFGR_SW = 3 << 0,
    RCC_CFGR_SW_PLL = 2 << 0,
    RCC_CFGR_SWS = 3 << 2,
    RCC_CFGR_SWS_PLL = 2 << 2,
};

/* A real chip always has an oscillator running. QEMU has no clock controller, reads zero here, and runs at
   full speed from the start. */
static inline bool rcc_is_present(const volatile uint32_t *cr) {
    return *cr & (RCC_CR_HSIRDY | RCC_CR_HSERDY);
}

/* ST's boot loader jumps to the firmware with its PLL running, and the PLL takes no new setting until it is
   off. This goes back to the internal oscillator, as after a reset. */
static inline void rcc_return_to_internal(volatile uint32_t *cr, volatile uint32_t *cfgr) {
    *cr |= RCC_CR_HSION;
    cortex_poll(cr, RCC_CR_HSIRDY, RCC_CR_HSIRDY);
    *cfgr &= ~RCC_CFGR_SW;
    cortex_poll(cfgr, RCC_CFGR_SWS, 0);
    *cr &= ~(RCC_CR_PLLON | RCC_CR_CSSON | RCC_CR_HSEON);
    cortex_poll(cr, RCC_CR_PLLRDY | RCC_CR_HSERDY, 0);
    *cr &= ~RCC_CR_HSEBYP;
}

/* The loader also leaves the ports that it listened on set up, and their pins with them. */
static inline void rcc_reset_peripherals(volatile uint32_t *resets) {
    *resets = UINT32_MAX;
    *resets = 0;
}

/* False if the crystal does not start; the PLL then runs from the internal oscillator. */
static inline bool rcc_start_crystal(volatile uint32_t *cr) {
    *cr |= RCC_CR_HSEON;
    return cortex_poll(cr, RCC_CR_HSERDY, RCC_CR_HSERDY);
}

static inline void rcc_switch_to_pll(volatile uint32_t *cr, volatile uint32_t *cfgr) {
    *cr |= RCC_CR_PLLON;
    if (cortex_poll(cr, RCC_CR_PLLRDY, RCC_CR_PLLRDY)) {
        *cfgr |= RCC_CFGR_SW_PLL;
        cortex_poll(cfgr, RCC_CFGR_SWS, RCC_CFGR_SWS_PLL);
    }
}
