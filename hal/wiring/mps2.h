/* The MPS2 images share their devices and connectors, at different addresses. */
#pragma once

#include "board.h"

/* The pins of the expansion connectors come first, 16 to a GPIO block. */
enum { MPS2_FIRST_LED = 52, MPS2_FIRST_BUTTON = 54 };

#ifdef CHIP_IS_AN505
#define MPS2_GPIO 0x50100000U
#define MPS2_GPIO_IRQ(block) (68 + (block))
#define MPS2_FPGAIO 0x50302000U
#define MPS2_SHIELD0_UART 0x50203000U
#define MPS2_SHIELD1_UART 0x50204000U
#define MPS2_SHIELD0_UART_IRQ 38
#define MPS2_SHIELD0_I2C 0x5020C000U
#define MPS2_SHIELD0_SPI 0x5020A000U
#define MPS2_WATCHDOG 0x50081000U
#else
#define MPS2_GPIO 0x40010000U
#define MPS2_GPIO_IRQ(block) ((block) < 2 ? 6 + (block) : 14 + (block))
#define MPS2_FPGAIO 0x40028000U
#define MPS2_SHIELD0_UART 0x40007000U
#define MPS2_SHIELD1_UART 0x40009000U
#define MPS2_SHIELD0_UART_IRQ 18
#define MPS2_SHIELD0_I2C 0x40029000U
#define MPS2_SHIELD0_SPI 0x40026000U
#define MPS2_WATCHDOG 0x40008000U
#endif
