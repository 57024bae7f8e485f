/* The controllers of the STM32F1 and F4 that more than one driver uses. The UART and the timers have headers
   of their own. */
#pragma once

#include "board.h"
#include "hal/wiring.h"

#ifdef CHIP_IS_STM32F4
#include "hal/chips/stm32/f4/registers.h"
#else
#include "hal/chips/stm32/f1/registers.h"
#endif

/* A port has 16 pins. */
enum { PA = 0, PB = 16, PC = 32, PD = 48, PE = 64 };

/* The PWM units are TIM1 to TIM4, in order. */
enum { STM32_TIM1, STM32_TIM2, STM32_TIM3, STM32_TIM4 };

/* Each of these is the same HalUnit on either chip. */
// clang-format off
#define USART2_UNIT {0x40004400, CHIP_APB1_HZ, HAL_GATE(APB1, 17), 38}
#define USART3_UNIT {0x40004800, CHIP_APB1_HZ, HAL_GATE(APB1, 18), 39}
#define I2C1_UNIT {0x40005400, CHIP_APB1_HZ, HAL_GATE(APB1, 21), 0}
#define I2C2_UNIT {0x40005800, CHIP_APB1_HZ, HAL_GATE(APB1, 22), 0}
#define SPI1_UNIT {0x40013000, CHIP_APB2_HZ, HAL_GATE(APB2, 12), 0}
#define SPI2_UNIT {0x40003800, CHIP_APB1_HZ, HAL_GATE(APB1, 14), 0}
#define TIM2_UNIT {0x40000000, CHIP_APB1_TIMER_HZ, HAL_GATE(APB1, 0), 0}
#define TIM3_UNIT {0x40000400, CHIP_APB1_TIMER_HZ, HAL_GATE(APB1, 1), 0}
#define TIM4_UNIT {0x40000800, CHIP_APB1_TIMER_HZ, HAL_GATE(APB1, 2), 0}
// clang-format on

extern const HalRoute stm32_routes[];

/* Reset and clock control. */
enum {
    RCC_CR_HSION = 1 << 0,
    RCC_CR_HSIRDY = 1 << 1,
    RCC_CR_HSEON = 1 << 16,
    RCC_CR_HSERDY = 1 << 17,
    RCC_CR_HSEBYP = 1 << 18,
    RCC_CR_CSSON = 1 << 19,
    RCC_CR_PLLON = 1 << 24,
    RCC_CR_PLLRDY = 1 << 25,
    RCC_CFGR_SW = 3 << 0,
    RCC_CFGR_SW_PLL = 2 << 0,
    RCC_CFGR_SWS = 3 << 2,
    RCC_CFGR_SWS_PLL = 2 << 2,
};

enum {
    CSR_LSION = 1 << 0,
    CSR_LSIRDY = 1 << 1,
    CSR_RMVF = 1 << 24,
    CSR_BORRSTF = 1 << 25,
    CSR_PINRSTF = 1 << 26,
    CSR_PORRSTF = 1 << 27,
    CSR_SFTRSTF = 1 << 28,
    CSR_WATCHDOGS = 3 << 29,
};

/* The flash interface. */
enum {
    FLASH_ACR = FLASH_BASE,
    FLASH_KEYR = FLASH_BASE + 4,
    FLASH_SR = FLASH_BASE + 12,
    FLASH_CR = FLASH_BASE + 16,
};

#define KEYR_FIRST 0x45670123U
#define KEYR_SECOND 0xCDEF89ABU
