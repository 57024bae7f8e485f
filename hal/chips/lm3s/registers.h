/* The LM3S6965's controllers that more than one driver uses. */
#pragma once

#include "hal/wiring.h"

/* System control. */
enum {
    SYSCTL_LDOPCTL = 0x400FE034,
    SYSCTL_SRCR0 = 0x400FE040,
    SYSCTL_RIS = 0x400FE050,
    SYSCTL_MISC = 0x400FE058,
    SYSCTL_RESC = 0x400FE05C,
    SYSCTL_RCC = 0x400FE060,
    SYSCTL_RCGC0 = 0x400FE100,
    SYSCTL_RCGC1 = 0x400FE104,
    SYSCTL_RCGC2 = 0x400FE108,
    SYSCTL_USECRL = 0x400FE140,
    SYSCTL_USER_REG0 = 0x400FE1E0,
    SYSCTL_USER_REG1 = 0x400FE1E4,
};

enum { LDOPCTL_2_75_VOLTS = 0x1B, INTERRUPT_PLL_LOCKED = 1 << 6 };

enum { RESC_EXT = 1, RESC_POR = 2, RESC_BOR = 4, RESC_WDT = 8, RESC_SW = 0x10 };

enum {
    RCC_MOSCDIS = 1 << 0,
    RCC_OSCSRC = 3 << 4,
    RCC_XTAL = 15 << 6,
    RCC_XTAL_SHIFT = 6,
    RCC_BYPASS = 1 << 11,
    RCC_OEN = 1 << 12,
    RCC_PWRDN = 1 << 13,
    RCC_PWMDIV = 7 << 17,
    RCC_PWMDIV_16 = 3 << 17,
    RCC_USEPWMDIV = 1 << 20,
    RCC_USESYSDIV = 1 << 22,
    RCC_SYSDIV_SHIFT = 23,
    RCC_SYSDIV = 15 << RCC_SYSDIV_SHIFT,
};

/* The banks are RCGC0 to RCGC2. The other ports' gates follow that of port A. */
enum {
    ADC_GATE = HAL_GATE(0, 16),
    PWM_GATE = HAL_GATE(0, 20),
    UART0_GATE = HAL_GATE(1, 0),
    TIMER2_GATE = HAL_GATE(1, 18),
    TIMER3_GATE = HAL_GATE(1, 19),
    GPIOA_GATE = HAL_GATE(2, 0),
};

/* The ports. */
enum { GPIOA = 0x40004000 };

enum {
    GPIO_DIR = 0x400,
    GPIO_IS = 0x404,
    GPIO_IBE = 0x408,
    GPIO_IEV = 0x40C,
    GPIO_IM = 0x410,
    GPIO_MIS = 0x418,
    GPIO_ICR = 0x41C,
    GPIO_AFSEL = 0x420,
    GPIO_ODR = 0x50C,
    GPIO_PUR = 0x510,
    GPIO_PDR = 0x514,
    GPIO_DEN = 0x51C,
};

/* The general-purpose timers. Timer 3 is the timebase's. */
enum { TIMER2 = 0x40032000 };

enum {
    TIMER_CFG = 0x00,
    TIMER_TAMR = 0x04,
    TIMER_CTL = 0x0C,
    TIMER_IMR = 0x18,
    TIMER_ICR = 0x24,
    TIMER_TAILR = 0x28,
};

enum { CFG_32_BITS = 0, TAMR_ONE_SHOT = 1, CTL_TAEN = 1, CTL_TAOTE = 1 << 5, INTERRUPT_TATO = 1 };

/* The ADC, and two of its sequencers. */
enum {
    ADC_ACTSS = 0x40038000,
    ADC_EMUX = 0x40038014,
    ADC_PSSI = 0x40038028,
    ADC_SSCTL2 = 0x40038084,
    ADC_SSFIFO2 = 0x40038088,
    ADC_SSFSTAT2 = 0x4003808C,
    ADC_SSMUX3 = 0x400380A0,
    ADC_SSCTL3 = 0x400380A4,
    ADC_SSFIFO3 = 0x400380A8,
    ADC_SSFSTAT3 = 0x400380AC,
};

enum { SEQUENCER_2 = 1 << 2, SEQUENCER_3 = 1 << 3, EMUX_EM3_TIMER = 5 << 12 };

enum { SSCTL_END = 2, SSCTL_IE = 4, SSCTL_TEMPERATURE = 8, SSFSTAT_EMPTY = 1 << 8 };
