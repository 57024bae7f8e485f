/* Start-up of the STM32F100: 24 MHz from the PLL, which needs no flash wait state, and the console's pins. */
#include "hal/chips/stm32/start.h"
#include "board.h"
#include "hal/port.h"

#define GPIOA_CRH CORTEX_REGISTER(GPIO_PORT(PA) + GPIO_CRH)
#define CFGR_PLLMUL(input_hz) ((CHIP_CORE_HZ / (input_hz)-2) << 18)
#define CRH_FIELD(pin, value) ((uint32_t)(value) << 4 * ((pin)-8))

enum { CFGR_PLLSRC_HSE = 1 << 16, CFGR_PLLXTPRE = 1 << 17, HALF_HSI_HZ = 4000000 };

/* The PLL at least doubles its input, so a fast crystal is halved first. */
enum {
    CFGR_FROM_CRYSTAL = CFGR_PLLSRC_HSE | (2 * BOARD_CRYSTAL_HZ > CHIP_CORE_HZ
                                               ? CFGR_PLLXTPRE | CFGR_PLLMUL(BOARD_CRYSTAL_HZ / 2)
                                               : CFGR_PLLMUL(BOARD_CRYSTAL_HZ))
};

/* Both are on port A, so each is also its own number there. */
enum { TX_PIN = CHIP_CONSOLE_TX_PIN, RX_PIN = TX_PIN + 1 };

void chip_start(void) {
    CORTEX_REGISTER(RCC_ENR(APB2)) |= HAL_GATE_BIT(GPIO_GATE(PA)) | HAL_GATE_BIT(USART1_GATE);
    if (rcc_is_present()) {
        rcc_reset_peripherals(APB1);
        rcc_reset_peripherals(APB2);
        rcc_return_to_internal();
        CORTEX_REGISTER(RCC_CFGR) = rcc_start_crystal() ? CFGR_FROM_CRYSTAL : CFGR_PLLMUL(HALF_HSI_HZ);
        rcc_switch_to_pll();
    }
    CORTEX_REGISTER(GPIO_PORT(PA) + GPIO_BSRR) = 1U << RX_PIN;
    GPIOA_CRH = (GPIOA_CRH & ~(CRH_FIELD(TX_PIN, PAD_MASK) | CRH_FIELD(RX_PIN, PAD_MASK))) |
                CRH_FIELD(TX_PIN, PAD_ALTERNATE_SLOW) | CRH_FIELD(RX_PIN, PAD_PULLED);
}
