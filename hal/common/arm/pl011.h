/* Arm's PL011, in the LM3S6965 and the RP2040: what the console, the other ports and flash drivers share. */
#pragma once

#include "hal/mmio.h"
#include "hal/ring.h"

enum {
    UART_DR = 0x00,
    UART_FR = 0x18,
    UART_IBRD = 0x24,
    UART_FBRD = 0x28,
    UART_LCRH = 0x2C,
    UART_CR = 0x30,
    UART_IMSC = 0x38,
};

enum { DR_FE = 1 << 8, DR_PE = 1 << 9, DR_BE = 1 << 10, DR_OE = 1 << 11 };

enum { FR_BUSY = 1 << 3, FR_RXFE = 1 << 4, FR_TXFF = 1 << 5 };

enum { LCRH_PEN = 1 << 1, LCRH_EPS = 1 << 2, LCRH_STP2 = 1 << 3, LCRH_FEN = 1 << 4, LCRH_WLEN_8 = 3 << 5 };

enum { CR_UARTEN = 1, CR_TXE = 1 << 8, CR_RXE = 1 << 9 };

enum { IMSC_RX = 1 << 4, IMSC_TX = 1 << 5, IMSC_RT = 1 << 6 };

/* The next byte with its flags, or -1. Emptying the FIFO clears both of the receiver's interrupts. */
static inline int32_t uart_take_from(uint32_t base) {
    if ((mmio_read(base + UART_FR) & FR_RXFE) != 0) {
        return -1;
    }
    uint32_t data = mmio_read(base + UART_DR);
    return (uint8_t)data | ((data & (DR_FE | DR_PE | DR_BE)) != 0 ? UART_DAMAGED : 0) |
           ((data & DR_OE) != 0 ? UART_OVERRUN : 0);
}
