/* Start-up of the STM32F405 and F407: 168 MHz from the PLL, the console's pins, and one that the board needs
 * high. */
#include "hal/chips/stm32/start.h"
#include "board.h"
#include "hal/port.h"

#define PORT(pin, offset) CORTEX_REGISTER(GPIO_PORT(pin) + (offset))

/* PLLM divides the input to 1 MHz, and PLLN makes 336 MHz. PLLP, at 0, halves that; PLLQ makes 48 MHz. */
enum {
    MEGAHERTZ = 1000000,
    HSI_HZ = 16 * MEGAHERTZ,
    PLLCFGR_PLLN_336 = 336 << 6,
    PLLCFGR_PLLSRC_HSE = 1 << 22,
    PLLCFGR_PLLQ_7 = 7 << 24,
    PLLCFGR_RESERVED = 1 << 29,
};

enum { CFGR_PPRE1_DIVIDE_4 = 5 << 10, CFGR_PPRE2_DIVIDE_2 = 4 << 13 };

/* Either USART has its lines on pins 6 and 7 of a port. */
enum { TX_BIT = CHIP_CONSOLE_TX_PIN % 16, RX_BIT = TX_BIT + 1 };

static void start_pll(void) {
    rcc_return_to_internal();
    CORTEX_REGISTER(FLASH_ACR) = ACR_5_WAIT_STATES | ACR_PRFTEN | ACR_ICEN | ACR_DCEN;
    cortex_poll(&CORTEX_REGISTER(FLASH_ACR), ACR_LATENCY, ACR_5_WAIT_STATES);
    uint32_t input =
        rcc_start_crystal() ? PLLCFGR_PLLSRC_HSE | BOARD_CRYSTAL_HZ / MEGAHERTZ : HSI_HZ / MEGAHERTZ;
    CORTEX_REGISTER(RCC_PLLCFGR) = PLLCFGR_RESERVED | PLLCFGR_PLLQ_7 | PLLCFGR_PLLN_336 | input;
    CORTEX_REGISTER(RCC_CFGR) = CFGR_PPRE1_DIVIDE_4 | CFGR_PPRE2_DIVIDE_2;
    rcc_switch_to_pll();
}

#if BOARD_CCM_SIZE != 0
/* The F401, F411, F446 and their like have none. ST's boot loader leaves its clock off. */
uintptr_t chip_find_ccm(void) {
    enum { CCM_START = 0x10000000, AHB1ENR_CCMDATARAMEN = 1 << 20 };

    /* QEMU 7 has those 64 KiB after the other RAM. */
    enum { EMULATED_CCM_START = 0x20020000 };

    if (!rcc_is_present())
        return ccm_is_at(CCM_START) ? CCM_START : ccm_is_at(EMULATED_CCM_START) ? EMULATED_CCM_START : 0;
    CORTEX_REGISTER(RCC_ENR(AHB1)) |= AHB1ENR_CCMDATARAMEN;
    return (CORTEX_REGISTER(RCC_ENR(AHB1)) & AHB1ENR_CCMDATARAMEN) && ccm_is_at(CCM_START) ? CCM_START : 0;
}
#endif

void chip_start(void) {
    CORTEX_REGISTER(RCC_ENR(AHB1)) |=
        HAL_GATE_BIT(GPIO_GATE(CHIP_CONSOLE_TX_PIN)) | HAL_GATE_BIT(GPIO_GATE(BOARD_HIGH_PIN));
    CORTEX_REGISTER(RCC_ENR(APB2)) |= HAL_GATE_BIT(CHIP_CONSOLE_GATE);
    if (rcc_is_present()) {
        rcc_reset_peripherals(AHB1);
        rcc_reset_peripherals(AHB2);
        rcc_reset_peripherals(APB1);
        rcc_reset_peripherals(APB2);
        start_pll();
    }
    PORT(CHIP_CONSOLE_TX_PIN, GPIO_AFRL) |=
        (uint32_t)CHIP_CONSOLE_FUNCTION << 4 * TX_BIT | (uint32_t)CHIP_CONSOLE_FUNCTION << 4 * RX_BIT;
    PORT(CHIP_CONSOLE_TX_PIN, GPIO_PUPDR) |= PULL_UP << 2 * RX_BIT;
    PORT(CHIP_CONSOLE_TX_PIN, GPIO_MODER) |= MODE_ALTERNATE << 2 * TX_BIT | MODE_ALTERNATE << 2 * RX_BIT;
    if (BOARD_HIGH_PIN != 0) {
        PORT(BOARD_HIGH_PIN, GPIO_BSRR) = 1U << BOARD_HIGH_PIN % 16;
        uint32_t modes = PORT(BOARD_HIGH_PIN, GPIO_MODER), shift = 2 * (BOARD_HIGH_PIN % 16);
        /* JTAG's pins come out of reset in another mode than input. */
        PORT(BOARD_HIGH_PIN, GPIO_MODER) = (modes & ~(3U << shift)) | (uint32_t)MODE_OUTPUT << shift;
    }
}
