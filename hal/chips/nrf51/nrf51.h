/* The nRF51822: the clocks, and the devices that the console and the clock use. */
#pragma once

#define CHIP_CORE_HZ 16000000U
#define CHIP_PERIPHERAL_HZ 16000000U
#define CHIP_IRQ_COUNT 32
#define CHIP_HAS_MPU 0

/* UART0, on the pins that the micro:bit wires to its USB interface. */
#define CHIP_CONSOLE_BASE 0x40002000U
#define CHIP_CONSOLE_IRQ 2
#define CHIP_CONSOLE_TX_PIN 24
#define CHIP_CONSOLE_RX_PIN 25

/* TIMER0, the only one with 32 bits. */
#define CHIP_TIMEBASE_BASE 0x40008000U
#define CHIP_TIMEBASE_HZ 16000000U
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 31)
#define CHIP_TIMEBASE_IRQ 8

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 31
#define CHIP_UART_COUNT 0
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_I2C | 1 << HAL_SPI | 1 << HAL_ADC | 1 << HAL_PWM)
