/* Start-up of the STM32F100: 24 MHz from the PLL, which needs no flash wait state, and the console's pins. */
#include "board.h"
#include "hal/port.h"
#include "hal/start/stm32.h"

#define RCC_CR CORTEX_REGISTER(0x40021000U)
#define RCC_CFGR CORTEX_REGISTER(0x40021004U)
#define RCC_APB2RSTR CORTEX_REGISTER(0x4002100CU)
#define RCC_APB1RSTR CORTEX_REGISTER(0x40021010U)
#define RCC_APB2ENR CORTEX_REGISTER(0x40021018U)
#define GPIOA_CRH CORTEX_REGISTER(0x40010804U)
#define GPIOA_BSRR CORTEX_REGISTER(0x40010810U)

#define CFGR_PLLMUL(input_hz) ((CHIP_CORE_HZ / (input_hz)-2) << 18)
#define CRH_FIELD(pin, value) ((uint32_t)(value) << 4 * ((pin)-8))

enum { CFGR_PLLSRC_HSE = 1 << 16, HALF_HSI_HZ = 4000000 };

enum { APB2ENR_IOPAEN = 1 << 2, APB2ENR_USART1EN = 1 << 14 };

enum { TX_PIN = 9, RX_PIN = 10, PIN_MASK = 0xF, PIN_ALTERNATE_OUTPUT = 0xA, PIN_PULLED_INPUT = 0x8 };

void chip_start(void) {
    RCC_APB2ENR |= APB2ENR_IOPAEN | APB2ENR_USART1EN;
    if (rcc_is_present(&RCC_CR)) {
        rcc_reset_peripherals(&RCC_APB1RSTR);
        rcc_reset_peripherals(&RCC_APB2RSTR);
        rcc_return_to_internal(&RCC_CR, &RCC_CFGR);
        RCC_CFGR = rcc_start_crystal(&RCC_CR) ? CFGR_PLLSRC_HSE | CFGR_PLLMUL(BOARD_CRYSTAL_HZ)
                                              : CFGR_PLLMUL(HALF_HSI_HZ);
        rcc_switch_to_pll(&RCC_CR, &RCC_CFGR);
    }
    GPIOA_BSRR = 1U << RX_PIN;
    GPIOA_CRH = (GPIOA_CRH & ~(CRH_FIELD(TX_PIN, PIN_MASK) | CRH_FIELD(RX_PIN, PIN_MASK))) |
                CRH_FIELD(TX_PIN, PIN_ALTERNATE_OUTPUT) | CRH_FIELD(RX_PIN, PIN_PULLED_INPUT);
}
