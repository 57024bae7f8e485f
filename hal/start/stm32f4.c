/* Start-up of the STM32F405 and F407: 168 MHz from the PLL, the console's pins, and one that the board needs
 * high. */
#include "board.h"
#include "hal/port.h"
#include "hal/start/stm32.h"

#define RCC_CR CORTEX_REGISTER(0x40023800U)
#define RCC_PLLCFGR CORTEX_REGISTER(0x40023804U)
#define RCC_CFGR CORTEX_REGISTER(0x40023808U)
#define RCC_AHB1RSTR CORTEX_REGISTER(0x40023810U)
#define RCC_AHB2RSTR CORTEX_REGISTER(0x40023814U)
#define RCC_APB1RSTR CORTEX_REGISTER(0x40023820U)
#define RCC_APB2RSTR CORTEX_REGISTER(0x40023824U)
#define RCC_AHB1ENR CORTEX_REGISTER(0x40023830U)
#define RCC_APB2ENR CORTEX_REGISTER(0x40023844U)
#define FLASH_ACR CORTEX_REGISTER(0x40023C00U)

typedef struct {
    uint32_t MODER, OTYPER, OSPEEDR, PUPDR, IDR, ODR, BSRR, LCKR, AFRL;
} Gpio;

#define GPIO(pin) ((volatile Gpio *)(0x40020000U + (pin) / 16 * 0x400))
#define AHB1ENR_GPIO(pin) (1U << (pin) / 16)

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

/* Either USART has its lines on pins 6 and 7 of a port. */
enum { TX_BIT = CHIP_CONSOLE_TX_PIN % 16, RX_BIT = TX_BIT + 1 };

enum { MODER_OUTPUT = 1, MODER_ALTERNATE = 2, PUPDR_UP = 1 };

static void start_pll(void) {
    rcc_return_to_internal(&RCC_CR, &RCC_CFGR);
    FLASH_ACR = ACR_5_WAIT_STATES | ACR_PRFTEN | ACR_ICEN | ACR_DCEN;
    cortex_poll(&FLASH_ACR, ACR_LATENCY, ACR_5_WAIT_STATES);
    uint32_t input =
        rcc_start_crystal(&RCC_CR) ? PLLCFGR_PLLSRC_HSE | BOARD_CRYSTAL_HZ / MEGAHERTZ : HSI_HZ / MEGAHERTZ;
    RCC_PLLCFGR = PLLCFGR_RESERVED | PLLCFGR_PLLQ_7 | PLLCFGR_PLLN_336 | input;
    RCC_CFGR = CFGR_PPRE1_DIVIDE_4 | CFGR_PPRE2_DIVIDE_2;
    rcc_switch_to_pll(&RCC_CR, &RCC_CFGR);
}

void chip_start(void) {
    RCC_AHB1ENR |= AHB1ENR_GPIO(CHIP_CONSOLE_TX_PIN) | AHB1ENR_GPIO(BOARD_HIGH_PIN);
    RCC_APB2ENR |= CHIP_CONSOLE_APB2ENR;
    if (rcc_is_present(&RCC_CR)) {
        rcc_reset_peripherals(&RCC_AHB1RSTR);
        rcc_reset_peripherals(&RCC_AHB2RSTR);
        rcc_reset_peripherals(&RCC_APB1RSTR);
        rcc_reset_peripherals(&RCC_APB2RSTR);
        start_pll();
    }
    volatile Gpio *console = GPIO(CHIP_CONSOLE_TX_PIN);
    console->AFRL |= (uint32_t)CHIP_CONSOLE_FUNCTION << 4 * TX_BIT | (uint32_t)CHIP_CONSOLE_FUNCTION
                                                                         << 4 * RX_BIT;
    console->PUPDR |= PUPDR_UP << 2 * RX_BIT;
    console->MODER |= MODER_ALTERNATE << 2 * TX_BIT | MODER_ALTERNATE << 2 * RX_BIT;
    if (BOARD_HIGH_PIN != 0) {
        GPIO(BOARD_HIGH_PIN)->BSRR = 1U << BOARD_HIGH_PIN % 16;
        GPIO(BOARD_HIGH_PIN)->MODER |= MODER_OUTPUT << 2 * (BOARD_HIGH_PIN % 16);
    }
}
