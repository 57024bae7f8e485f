/* The MPS2 images AN385, AN386 and AN500: the clocks, and the devices that the console and the clock use. */
#pragma once

#define CHIP_CORE_HZ 25000000U
#define CHIP_PERIPHERAL_HZ 25000000U
#define CHIP_IRQ_COUNT 32
#define CHIP_HAS_MPU 1

/* UART0. */
#define CHIP_CONSOLE_BASE 0x40004000U
#define CHIP_CONSOLE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_CONSOLE_IRQ 0

/* Timer 0 counts and timer 1 wakes. */
#define CHIP_TIMEBASE_BASE 0x40000000U
#define CHIP_TIMEBASE_HZ CHIP_PERIPHERAL_HZ
#define CHIP_TIMEBASE_LONGEST_WAIT (1U << 31)
#define CHIP_TIMEBASE_IRQ 9

/* The extent of what hal/wiring.h describes. */
#define CHIP_PIN_COUNT 56
#define CHIP_UART_COUNT 2
#define CHIP_KINDS (1 << HAL_GPIO | 1 << HAL_UART | 1 << HAL_I2C | 1 << HAL_SPI)

#define CHIP_WATCHDOG_BASE 0x40008000U
#define CHIP_WATCHDOG_GATE 0
#define CHIP_WATCHDOG_RAISES_NMI

/* The images have the same devices, at different addresses. */
#define MPS2_GPIO 0x40010000U
#define MPS2_GPIO_IRQ(block) ((block) < 2 ? 6 + (block) : 14 + (block))
#define MPS2_FPGAIO 0x40028000U
#define MPS2_SHIELD0_UART 0x40007000U
#define MPS2_SHIELD1_UART 0x40009000U
#define MPS2_SHIELD0_UART_IRQ 18
#define MPS2_SHIELD0_I2C 0x40029000U
#define MPS2_SHIELD0_SPI 0x40026000U
