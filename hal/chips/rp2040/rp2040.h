/* The RP2040: the clocks, and the devices that the console and the clock use. */
#pragma once

/* Start-up takes the GPIO and pad banks out of reset, and gives the watchdog its tick of a microsecond. */
#define CHIP_CORE_HZ 125000000U
#define CHIP_PERIPHERAL_HZ 125000000U
#define CHIP_ADC_HZ 48000000U
#define CHIP_IRQ_COUNT 32
#define CHIP_HAS_MPU 1
#define CHIP_UART_HEADER "hal/common/arm/pl011.h"
#define CHIP_HAS_OWN_RESET
#define CHIP_HAS_OWN_DIVISION

/* UART0, on GP0 and GP1. */
#define CHIP_CONSOLE_BASE 0x40034000U
#define CHIP_CONSOLE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_CONSOLE_IRQ 20
#define CHIP_CONSOLE_TX_PIN 0
#define CHIP_CONSOLE_RX_PIN 1

/* The microsecond timer and its alarm 0. */
#define CHIP_TIMEBASE_BASE 0x40054000U
#define CHIP_TIMEBASE_HZ 1000000U
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 31)
#define CHIP_TIMEBASE_IRQ 0

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 30
#define CHIP_UART_COUNT 1
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI | 1 << HAL_ADC | 1 << HAL_PWM)
