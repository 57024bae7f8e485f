/* The STM32F1's part of hal/chips/stm32/registers.h. */
#pragma once

#include "hal/wiring.h"

enum { STM32_USART2, STM32_USART3 };

/* Reset and clock control, and its banks of gates. */
#define RCC_CR 0x40021000U
#define RCC_CFGR 0x40021004U
#define RCC_RSTR(bank) (0x4002100CU + (bank)*4)
#define RCC_ENR(bank) (0x40021018U + (bank)*4)
#define RCC_CSR 0x40021024U
#define LSI_KILOHERTZ 40

enum { APB2 = 0, APB1 = 1 };

enum { USART1_GATE = HAL_GATE(APB2, 14) };

/* The detectors of edges. */
#define EXTI_BASE 0x40010400U
#define EXTI_SELECTORS 0x40010008U
#define EXTI_SELECTORS_GATE HAL_GATE(APB2, 0)

/* The ports. */
#define GPIO_PORT(pin) (0x40010800U + (pin) / 16 * 0x400)
#define GPIO_GATE(pin) HAL_GATE(APB2, 2 + (pin) / 16)

enum { GPIO_CRL = 0x00, GPIO_CRH = 0x04, GPIO_IDR = 0x08, GPIO_BSRR = 0x10 };

/* CNF and MODE together. Outputs have the 10 MHz slope, or 2 MHz if slow. */
enum {
    PAD_ANALOG = 0x0,
    PAD_FLOATING = 0x4,
    PAD_PULLED = 0x8,
    PAD_PUSH_PULL = 0x1,
    PAD_OPEN_DRAIN = 0x5,
    PAD_ALTERNATE = 0x9,
    PAD_ALTERNATE_SLOW = 0xA,
    PAD_ALTERNATE_OPEN_DRAIN = 0xD,
    PAD_MASK = 0xF,
};

/* The flash interface. */
enum { FLASH_BASE = 0x40022000, FLASH_AR = FLASH_BASE + 20 };

enum {
    FLASH_SR_BSY = 1 << 0,
    FLASH_SR_FLAGS = 0x34,
    FLASH_CR_PG = 1 << 0,
    FLASH_CR_PER = 1 << 1,
    FLASH_CR_STRT = 1 << 6,
    FLASH_CR_LOCK = 1 << 7
};
