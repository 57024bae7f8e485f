/* Start-up of the LM3S6965: 50 MHz from the PLL, the console's pins, and the clock's timer. */
#include "board.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"

enum { PLL_HZ = 200000000, CONSOLE_PINS = 1 << 0 | 1 << 1 };

/* RCC's code for a crystal counts those below it, of which the PLL cannot use the first four. */
#define EXCEEDS(hertz) (BOARD_CRYSTAL_HZ > (hertz))
#define CRYSTAL_CODE \
    (4 + EXCEEDS(3579545) + EXCEEDS(3686400) + EXCEEDS(4000000) + EXCEEDS(4096000) + EXCEEDS(4915200) + \
     EXCEEDS(5000000) + EXCEEDS(5120000) + EXCEEDS(6000000) + EXCEEDS(6144000) + EXCEEDS(7372800) + \
     EXCEEDS(8000000))

static void start_pll(void) {
    /* Early revisions need the higher core voltage to run from the PLL. */
    CORTEX_REGISTER(SYSCTL_LDOPCTL) = LDOPCTL_2_75_VOLTS;
    uint32_t rcc = (CORTEX_REGISTER(SYSCTL_RCC) | RCC_BYPASS) & ~(RCC_USESYSDIV | RCC_MOSCDIS);
    CORTEX_REGISTER(SYSCTL_RCC) = rcc;

    /* The crystal has no ready flag. This takes about ten milliseconds on the internal oscillator. */
    for (uint32_t turns = 40000; turns > 0; turns--) {
        __asm__ volatile("");
    }

    CORTEX_REGISTER(SYSCTL_MISC) = INTERRUPT_PLL_LOCKED;
    rcc &= ~(RCC_OSCSRC | RCC_XTAL | RCC_OEN | RCC_PWRDN | RCC_SYSDIV);
    rcc |= CRYSTAL_CODE << RCC_XTAL_SHIFT | RCC_USESYSDIV | (PLL_HZ / CHIP_CORE_HZ - 1) << RCC_SYSDIV_SHIFT;
    CORTEX_REGISTER(SYSCTL_RCC) = rcc;
    if (cortex_poll(&CORTEX_REGISTER(SYSCTL_RIS), INTERRUPT_PLL_LOCKED, INTERRUPT_PLL_LOCKED)) {
        CORTEX_REGISTER(SYSCTL_RCC) = rcc & ~RCC_BYPASS;
    }
}

void chip_start(void) {
    /* A module needs a few cycles between getting its clock and its first access. */
    CORTEX_REGISTER(SYSCTL_RCGC1) |= HAL_GATE_BIT(UART0_GATE) | HAL_GATE_BIT(TIMER3_GATE);
    CORTEX_REGISTER(SYSCTL_RCGC2) |= HAL_GATE_BIT(GPIOA_GATE);
    start_pll();
    CORTEX_REGISTER(GPIOA + GPIO_AFSEL) |= CONSOLE_PINS;
    CORTEX_REGISTER(GPIOA + GPIO_DEN) |= CONSOLE_PINS;
}
