/* Start-up of the STM32F405 and F407: 168 MHz from the PLL, and the console's pins. */
#include "board.h"
#include "hal/port.h"
#include "hal/start/stm32.h"

#define RCC_CR CORTEX_REGISTER(0x40023800U)
#define RCC_PLLCFGR CORTEX_REGISTER(0x40023804U)
#define RCC_CFGR CORTEX_REGISTER(0x40023808U)
#define RCC_AHB1ENR CORTEX_REGISTER(0x40023830U)
#define RCC_APB2ENR CORTEX_REGISTER(0x40023844U)
#define FLASH_ACR CORTEX_REGISTER(0x40023C00U)
#define GPIOB_MODER CORTEX_REGISTER(0x40020400U)
#define GPIOB_PUPDR CORTEX_REGISTER(0x4002040CU)
#define GPIOB_AFRL CORTEX_REGISTER(0x40020420U)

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

enum { ACR_LATENCY = 7, ACR_5_WAIT_STATES = 5, ACR_PRFTEN = 1 << 8, ACR_ICEN = 1 << 9, ACR_DCEN = 1 << 10 };

enum { AHB1ENR_GPIOBEN = 1 << 1, APB2ENR_USART1EN = 1 << 4 };

enum { TX_PIN = 6, RX_PIN = 7, MODER_ALTERNATE = 2, PUPDR_UP = 1, AF_USART1 = 7 };

static void start_pll(void) {
    FLASH_ACR = ACR_5_WAIT_STATES | ACR_PRFTEN | ACR_ICEN | ACR_DCEN;
    cortex_poll(&FLASH_ACR, ACR_LATENCY, ACR_5_WAIT_STATES);
    uint32_t input =
        rcc_start_crystal(&RCC_CR) ? PLLCFGR_PLLSRC_HSE | BOARD_CRYSTAL_HZ / MEGAHERTZ : HSI_HZ / MEGAHERTZ;
    RCC_PLLCFGR = PLLCFGR_RESERVED | PLLCFGR_PLLQ_7 | PLLCFGR_PLLN_336 | input;
    RCC_CFGR = CFGR_PPRE1_DIVIDE_4 | CFGR_PPRE2_DIVIDE_2;
    rcc_switch_to_pll(&RCC_CR, &RCC_CFGR);
}

void chip_start(void) {
    RCC_AHB1ENR |= AHB1ENR_GPIOBEN;
    RCC_APB2ENR |= APB2ENR_USART1EN;
    if (rcc_is_present(&RCC_CR)) {
        start_pll();
    }
    GPIOB_AFRL |= AF_USART1 << 4 * TX_PIN | AF_USART1 << 4 * RX_PIN;
    GPIOB_PUPDR |= PUPDR_UP << 2 * RX_PIN;
    GPIOB_MODER |= MODER_ALTERNATE << 2 * TX_PIN | MODER_ALTERNATE << 2 * RX_PIN;
}
