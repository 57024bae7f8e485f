/* The STM32F4's part of hal/chips/stm32/registers.h. */
#pragma once

#include "hal/wiring.h"

enum { STM32_USART2, STM32_USART3, STM32_UART4, STM32_UART5, STM32_USART6 };

/* Reset and clock control, and its banks of gates. */
#define RCC_CR 0x40023800U
#define RCC_PLLCFGR 0x40023804U
#define RCC_CFGR 0x40023808U
#define RCC_RSTR(bank) (0x40023810U + (bank)*4)
#define RCC_ENR(bank) (0x40023830U + (bank)*4)
#define RCC_CSR 0x40023874U
#define LSI_KILOHERTZ 32

enum { AHB1 = 0, AHB2 = 1, APB1 = 4, APB2 = 5 };

enum { USART1_GATE = HAL_GATE(APB2, 4), USART6_GATE = HAL_GATE(APB2, 5) };

/* The detectors of edges. */
#define EXTI_BASE 0x40013C00U
#define EXTI_SELECTORS 0x40013808U
#define EXTI_SELECTORS_GATE HAL_GATE(APB2, 14)

/* The ports. */
#define GPIO_PORT(pin) (0x40020000U + (pin) / 16 * 0x400)
#define GPIO_GATE(pin) HAL_GATE(AHB1, (pin) / 16)

enum {
    GPIO_MODER = 0x00,
    GPIO_OTYPER = 0x04,
    GPIO_OSPEEDR = 0x08,
    GPIO_PUPDR = 0x0C,
    GPIO_IDR = 0x10,
    GPIO_BSRR = 0x18,
    GPIO_AFRL = 0x20,
};

enum { MODE_INPUT, MODE_OUTPUT, MODE_ALTERNATE, MODE_ANALOG };

enum { PULL_NONE, PULL_UP, PULL_DOWN };

enum { SPEED_MEDIUM = 1, SPEED_FAST = 2 };

enum { USART1_TO_3_FUNCTION = 7, UART4_TO_6_FUNCTION = 8 };

/* The flash interface. */
enum { FLASH_BASE = 0x40023C00 };

enum {
    ACR_LATENCY = 7,
    ACR_5_WAIT_STATES = 5,
    ACR_PRFTEN = 1 << 8,
    ACR_ICEN = 1 << 9,
    ACR_DCEN = 1 << 10,
    ACR_DCRST = 1 << 12,
};

enum { FLASH_SR_BSY = 1 << 16, FLASH_SR_FLAGS = 0xF3 };

enum {
    FLASH_CR_PG = 1 << 0,
    FLASH_CR_SER = 1 << 1,
    FLASH_CR_SNB_SHIFT = 3,
    FLASH_CR_PSIZE_32 = 2 << 8,
    FLASH_CR_STRT = 1 << 16
};

#define FLASH_CR_LOCK (1U << 31)
