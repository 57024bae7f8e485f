/* The STM32F100: the clocks, and the devices that the console and the clock use. */
#pragma once

#define CHIP_CORE_HZ 24000000U
#define CHIP_APB1_HZ 24000000U
#define CHIP_APB2_HZ 24000000U
#define CHIP_APB1_TIMER_HZ 24000000U
#define CHIP_APB2_TIMER_HZ 24000000U
#define CHIP_IRQ_COUNT 61
#define CHIP_HAS_MPU 0
#define CHIP_UART_HEADER "hal/chips/stm32/usart.h"

/* USART1, on PA9 and PA10. */
#define CHIP_CONSOLE_BASE 0x40013800U
#define CHIP_CONSOLE_HZ CHIP_APB2_HZ
#define CHIP_CONSOLE_IRQ 37
#define CHIP_CONSOLE_TX_PIN 9

/* SysTick, on the core's clock. */
#define CHIP_TIMEBASE_HZ CHIP_CORE_HZ
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 24)
#define CHIP_TIMEBASE_IRQ (-1)

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 51
#define CHIP_UART_COUNT 2
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI | 1 << HAL_ADC | 1 << HAL_PWM)
