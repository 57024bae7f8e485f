/* The LM3S6965: the clocks, and the devices that the console and the clock use. */
#pragma once

#define CHIP_CORE_HZ 50000000U
#define CHIP_PERIPHERAL_HZ 50000000U
#define CHIP_IRQ_COUNT 44
#define CHIP_HAS_MPU 1
#define CHIP_UART_HEADER "hal/common/arm/pl011.h"

/* UART0, on PA0 and PA1. */
#define CHIP_CONSOLE_BASE 0x4000C000U
#define CHIP_CONSOLE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_CONSOLE_IRQ 5

/* SysTick counts and general-purpose timer 3 wakes. */
#define CHIP_TIMEBASE_BASE 0x40033000U
#define CHIP_TIMEBASE_HZ CHIP_CORE_HZ
#define CHIP_TIMEBASE_LONGEST_WAIT (3U << 22)
#define CHIP_TIMEBASE_IRQ 35

#define CHIP_WATCHDOG_BASE 0x40000000U
#define CHIP_WATCHDOG_GATE HAL_GATE(0, 3)

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 60
#define CHIP_UART_COUNT 2
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI | 1 << HAL_ADC | 1 << HAL_PWM)
