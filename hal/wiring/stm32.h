/* What the STM32F1 and F4 have in common, and where the same things lie on each. A port has 16 pins. */
#pragma once

#include "board.h"
#include "hal/wiring/wiring.h"

enum { PA = 0, PB = 16, PC = 32, PD = 48, PE = 64 };

/* The PWM units are TIM1 to TIM4, in order. */
enum { STM32_TIM1, STM32_TIM2, STM32_TIM3, STM32_TIM4 };

#ifdef CHIP_IS_STM32F4
enum { AHB1 = 0, AHB2 = 1, APB1 = 4, APB2 = 5 };

enum { STM32_USART2, STM32_USART3, STM32_UART4, STM32_UART5, STM32_USART6 };

#define RCC_CR 0x40023800U
#define RCC_FIRST_RSTR 0x40023810U
#define RCC_FIRST_ENR 0x40023830U
#define RCC_CSR 0x40023874U
#define EXTI_BASE 0x40013C00U
#define EXTI_SELECTORS 0x40013808U
#define EXTI_SELECTORS_GATE HAL_GATE(APB2, 14)
#define GPIO_PORT(pin) (0x40020000U + (pin) / 16 * 0x400)
#define GPIO_IDR 0x10
#define GPIO_BSRR 0x18
#define LSI_KILOHERTZ 32
#else
enum { APB2 = 0, APB1 = 1 };

enum { STM32_USART2, STM32_USART3 };

#define RCC_CR 0x40021000U
#define RCC_FIRST_RSTR 0x4002100CU
#define RCC_FIRST_ENR 0x40021018U
#define RCC_CSR 0x40021024U
#define EXTI_BASE 0x40010400U
#define EXTI_SELECTORS 0x40010008U
#define EXTI_SELECTORS_GATE HAL_GATE(APB2, 0)
#define GPIO_PORT(pin) (0x40010800U + (pin) / 16 * 0x400)
#define GPIO_IDR 0x08
#define GPIO_BSRR 0x10
#define LSI_KILOHERTZ 40
#endif

extern const HalRoute stm32_routes[];
