/* Start-up of the RP2040: the crystal, both PLLs, the microsecond tick, and the console's pins. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

#define SYSINFO_PLATFORM CORTEX_REGISTER(0x40000004U)
#define RESETS_RESET CORTEX_REGISTER(0x4000C000U)
#define RESETS_DONE CORTEX_REGISTER(0x4000C008U)
#define XOSC_CTRL CORTEX_REGISTER(0x40024000U)
#define XOSC_STATUS CORTEX_REGISTER(0x40024004U)
#define XOSC_STARTUP CORTEX_REGISTER(0x4002400CU)
#define PSM_WDSEL CORTEX_REGISTER(0x40010008U)
#define WATCHDOG_CTRL CORTEX_REGISTER(0x40058000U)
#define WATCHDOG_TICK CORTEX_REGISTER(0x4005802CU)
#define GPIO_CTRL(pin) CORTEX_REGISTER(0x40014004U + 8 * (pin))
#define PADS_GPIO(pin) CORTEX_REGISTER(0x4001C004U + 4 * (pin))

#define XOSC_STATUS_STABLE (1U << 31)
#define PLL_CS_LOCK (1U << 31)
#define WATCHDOG_CTRL_TRIGGER (1U << 31)
#define WDSEL_ALL_BUT_OSCILLATORS 0x1FFFCU

typedef struct {
    uint32_t CTRL, DIV, SELECTED;
} Clock;

#define CLK_REF ((volatile Clock *)0x40008030U)
#define CLK_SYS ((volatile Clock *)0x4000803CU)
#define CLK_PERI ((volatile Clock *)0x40008048U)
#define CLK_ADC ((volatile Clock *)0x40008060U)

typedef struct {
    uint32_t CS, PWR, FBDIV_INT, PRIM;
} Pll;

#define PLL_SYS ((volatile Pll *)0x40028000U)
#define PLL_USB ((volatile Pll *)0x4002C000U)

enum {
    RESET_IO_BANK0 = 1 << 5,
    RESET_IO_QSPI = 1 << 6,
    RESET_PADS_BANK0 = 1 << 8,
    RESET_PADS_QSPI = 1 << 9,
    RESET_PLL_SYS = 1 << 12,
    RESET_PLL_USB = 1 << 13,
    RESET_SYSCFG = 1 << 18,
    RESET_SYSINFO = 1 << 19,
    RESET_TIMER = 1 << 21,
    RESET_UART0 = 1 << 22,
    RESET_ALL = (1 << 25) - 1,
};

enum { XOSC_RANGE_1_TO_15_MHZ = 0xAA0, XOSC_ENABLE = 0xFAB << 12, XOSC_STARTUP_UNIT = 256 };

/* Auxiliary source 0 is PLL_SYS for clk_sys, clk_sys for clk_peri, and PLL_USB for clk_adc. */
enum { REF_SRC_XOSC = 2, SYS_SRC_REF = 0, SYS_SRC_AUX = 1, CLOCK_ENABLE = 1 << 11, DIVIDE_BY_1 = 1 << 8 };

enum { PWR_DSMPD = 1 << 2, PWR_POSTDIVPD = 1 << 3, PRIM_POSTDIV1_SHIFT = 16, PRIM_POSTDIV2_SHIFT = 12 };

enum { PLATFORM_FPGA = 1 << 0 };

enum { TICK_ENABLE = 1 << 9, TX_PIN = 0, RX_PIN = 1, FUNCSEL_UART = 2 };

enum { PAD_SCHMITT = 1 << 1, PAD_PULL_UP = 1 << 3, PAD_INPUT_ENABLE = 1 << 6 };

static void release_from_reset(uint32_t blocks) {
    RESETS_RESET &= ~blocks;
    cortex_poll(&RESETS_DONE, blocks, blocks);
}

static void select_source(volatile Clock *clock, uint32_t source) {
    clock->CTRL = source;
    cortex_poll(&clock->SELECTED, 1U << source, 1U << source);
    clock->DIV = DIVIDE_BY_1;
}

static void start_pll(volatile Pll *pll, uint32_t multiplier, uint32_t first_divisor,
                      uint32_t second_divisor) {
    pll->FBDIV_INT = multiplier;
    pll->PWR = PWR_DSMPD | PWR_POSTDIVPD;
    cortex_poll(&pll->CS, PLL_CS_LOCK, PLL_CS_LOCK);
    pll->PRIM = first_divisor << PRIM_POSTDIV1_SHIFT | second_divisor << PRIM_POSTDIV2_SHIFT;
    pll->PWR = PWR_DSMPD;
}

void chip_start(void) {
    /* Give the crystal a hundredth of a second. */
    XOSC_STARTUP = BOARD_CRYSTAL_HZ / 100 / XOSC_STARTUP_UNIT;
    XOSC_CTRL = XOSC_ENABLE | XOSC_RANGE_1_TO_15_MHZ;
    cortex_poll(&XOSC_STATUS, XOSC_STATUS_STABLE, XOSC_STATUS_STABLE);
    select_source(CLK_REF, REF_SRC_XOSC);
    select_source(CLK_SYS, SYS_SRC_REF);

    /* A reset of the core alone leaves the rest running, so reset all but what flash and debugging need. */
    RESETS_RESET = RESET_ALL & ~(RESET_IO_QSPI | RESET_PADS_QSPI | RESET_SYSCFG);
    release_from_reset(RESET_PLL_SYS | RESET_PLL_USB);
    start_pll(PLL_SYS, CHIP_CORE_HZ * 6 * 2 / BOARD_CRYSTAL_HZ, 6, 2);
    start_pll(PLL_USB, CHIP_ADC_HZ * 5 * 5 / BOARD_CRYSTAL_HZ, 5, 5);
    select_source(CLK_SYS, SYS_SRC_AUX);
    CLK_PERI->CTRL = CLOCK_ENABLE;
    CLK_ADC->CTRL = CLOCK_ENABLE;
    WATCHDOG_TICK = TICK_ENABLE | BOARD_CRYSTAL_HZ / CHIP_TIMEBASE_HZ;

    release_from_reset(RESET_IO_BANK0 | RESET_PADS_BANK0 | RESET_SYSINFO | RESET_TIMER | RESET_UART0);
    PADS_GPIO(RX_PIN) = PAD_INPUT_ENABLE | PAD_PULL_UP | PAD_SCHMITT;
    GPIO_CTRL(TX_PIN) = FUNCSEL_UART;
    GPIO_CTRL(RX_PIN) = FUNCSEL_UART;
}

/* This also stops a running watchdog, and replaces its record of the last reset. */
void chip_reset(void) {
    PSM_WDSEL = WDSEL_ALL_BUT_OSCILLATORS;
    WATCHDOG_CTRL = WATCHDOG_CTRL_TRIGGER;
}

/* Real silicon has the bit for an ASIC instead. */
bool chip_is_emulated(void) {
    return SYSINFO_PLATFORM == PLATFORM_FPGA;
}
