/* The STM32F405 and F407: the clocks, and the devices that the console and the clock use. */
#pragma once

/* The PLL also gives the random number generator its 48 MHz. */
#define CHIP_CORE_HZ 168000000U
#define CHIP_APB1_HZ 42000000U
#define CHIP_APB2_HZ 84000000U
#define CHIP_APB1_TIMER_HZ 84000000U
#define CHIP_APB2_TIMER_HZ 168000000U
#define CHIP_IRQ_COUNT 82
#define CHIP_HAS_MPU 1
#define CHIP_HAS_WFI_ERRATUM
#define CHIP_UART_HEADER "hal/chips/stm32/usart.h"

/* The two USARTs that can be the console. */
#define USART1_BASE 0x40011000U
#define USART1_IRQ 37
#define USART6_BASE 0x40011400U
#define USART6_IRQ 71

#define CHIP_CONSOLE_HZ CHIP_APB2_HZ
#if BOARD_CONSOLE_USART == 6
/* USART6, on PC6 and PC7. An emulator needs no clock or pins for its USART1. */
#define CHIP_CONSOLE_BASE USART6_BASE
#define CHIP_CONSOLE_IRQ USART6_IRQ
#define CHIP_CONSOLE_GATE USART6_GATE
#define CHIP_CONSOLE_TX_PIN (2 * 16 + 6)
#define CHIP_CONSOLE_FUNCTION UART4_TO_6_FUNCTION
#define CHIP_EMULATED_CONSOLE_BASE USART1_BASE
#define CHIP_EMULATED_CONSOLE_IRQ USART1_IRQ
#else
/* USART1, on PB6 and PB7. The Discovery board ties its other pins, PA9 and PA10, to the USB socket. */
#define CHIP_CONSOLE_BASE USART1_BASE
#define CHIP_CONSOLE_IRQ USART1_IRQ
#define CHIP_CONSOLE_GATE USART1_GATE
#define CHIP_CONSOLE_TX_PIN (1 * 16 + 6)
#define CHIP_CONSOLE_FUNCTION USART1_TO_3_FUNCTION
#endif

/* SysTick, on its reference clock. It wraps in 0.8 s, and a large sector takes up to 2 s to erase. */
#define CHIP_ERASE_OUTLASTS_TIMEBASE
#define CHIP_TIMEBASE_HZ (CHIP_CORE_HZ / 8)
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 24)
#define CHIP_TIMEBASE_IRQ (-1)

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 80
#define CHIP_UART_COUNT 5
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI | 1 << HAL_ADC | 1 << HAL_PWM)
