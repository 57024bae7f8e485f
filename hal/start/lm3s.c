/* Start-up of the LM3S6965: 50 MHz from the PLL, the console's pins, and the clock's timer. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

#define SYSCTL(offset) CORTEX_REGISTER(0x400FE000U + (offset))
#define LDOPCTL SYSCTL(0x034)
#define RIS SYSCTL(0x050)
#define MISC SYSCTL(0x058)
#define RCC SYSCTL(0x060)
#define RCGC1 SYSCTL(0x104)
#define RCGC2 SYSCTL(0x108)
#define GPIOA_AFSEL CORTEX_REGISTER(0x40004420U)
#define GPIOA_DEN CORTEX_REGISTER(0x4000451CU)

enum {
    RCC_MOSCDIS = 1 << 0,
    RCC_OSCSRC = 3 << 4,
    RCC_XTAL = 15 << 6,
    RCC_XTAL_8_MHZ = 14 << 6,
    RCC_BYPASS = 1 << 11,
    RCC_OEN = 1 << 12,
    RCC_PWRDN = 1 << 13,
    RCC_USESYSDIV = 1 << 22,
    RCC_SYSDIV_SHIFT = 23,
    RCC_SYSDIV = 15 << RCC_SYSDIV_SHIFT,
};

enum { LDOPCTL_2_75_VOLTS = 0x1B, INTERRUPT_PLL_LOCKED = 1 << 6, PLL_HZ = 200000000 };

enum { RCGC1_UART0 = 1 << 0, RCGC1_TIMER3 = 1 << 19, RCGC2_GPIOA = 1 << 0, CONSOLE_PINS = 1 << 0 | 1 << 1 };

_Static_assert(BOARD_CRYSTAL_HZ == 8000000, "RCC_XTAL must match the crystal");

static void start_pll(void) {
    /* Early revisions need the higher core voltage to run from the PLL. */
    LDOPCTL = LDOPCTL_2_75_VOLTS;
    uint32_t rcc = (RCC | RCC_BYPASS) & ~(RCC_USESYSDIV | RCC_MOSCDIS);
    RCC = rcc;

    /* The crystal has no ready flag. This takes about ten milliseconds on the internal oscillator. */
    for (uint32_t turns = 40000; turns > 0; turns--) {
        __asm__ volatile("");
    }

    MISC = INTERRUPT_PLL_LOCKED;
    rcc &= ~(RCC_OSCSRC | RCC_XTAL | RCC_OEN | RCC_PWRDN | RCC_SYSDIV);
    rcc |= RCC_XTAL_8_MHZ | RCC_USESYSDIV | (PLL_HZ / CHIP_CORE_HZ - 1) << RCC_SYSDIV_SHIFT;
    RCC = rcc;
    if (cortex_poll(&RIS, INTERRUPT_PLL_LOCKED, INTERRUPT_PLL_LOCKED)) {
        RCC = rcc & ~RCC_BYPASS;
    }
}

void chip_start(void) {
    /* A module needs a few cycles between getting its clock and its first access. */
    RCGC1 |= RCGC1_UART0 | RCGC1_TIMER3;
    RCGC2 |= RCGC2_GPIOA;
    start_pll();
    GPIOA_AFSEL |= CONSOLE_PINS;
    GPIOA_DEN |= CONSOLE_PINS;
}
