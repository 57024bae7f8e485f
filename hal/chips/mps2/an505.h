/* The MPS2+ image AN505, in the Secure state: the clocks, and the devices of the console and the clock. */
#pragma once

#define CHIP_CORE_HZ 20000000U
#define CHIP_PERIPHERAL_HZ 20000000U
#define CHIP_IRQ_COUNT 124
#define CHIP_HAS_MPU 1

/* UART0. */
#define CHIP_CONSOLE_BASE 0x50200000U
#define CHIP_CONSOLE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_CONSOLE_IRQ 32

/* Timer 0 counts and timer 1 wakes. */
#define CHIP_TIMEBASE_BASE 0x50000000U
#define CHIP_TIMEBASE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 31)
#define CHIP_TIMEBASE_IRQ 4

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 56
#define CHIP_UART_COUNT 2
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI)

#define CHIP_WATCHDOG_BASE 0x50081000U
#define CHIP_WATCHDOG_GATE 0
#define CHIP_WATCHDOG_RAISES_NMI

/* The images have the same devices, at different addresses. */
#define MPS2_GPIO 0x50100000U
#define MPS2_GPIO_IRQ(block) (68 + (block))
#define MPS2_FPGAIO 0x50302000U
#define MPS2_SHIELD0_UART 0x50203000U
#define MPS2_SHIELD1_UART 0x50204000U
#define MPS2_SHIELD0_UART_IRQ 38
#define MPS2_SHIELD0_I2C 0x5020C000U
#define MPS2_SHIELD0_SPI 0x5020A000U
