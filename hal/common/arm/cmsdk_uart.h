/* The CMSDK APB UART: what the console and the other ports share. */
#pragma once

#include "hal/mmio.h"
#include "hal/ring.h"

enum { UART_DATA = 0x00, UART_STATE = 0x04, UART_CTRL = 0x08, UART_INTCLEAR = 0x0C, UART_BAUDDIV = 0x10 };

enum { STATE_TX_FULL = 1, STATE_RX_FULL = 2, STATE_RX_OVERRUN = 8 };

enum { CTRL_TX = 1, CTRL_RX = 2, CTRL_TX_INTERRUPT = 4, CTRL_RX_INTERRUPT = 8 };

enum { INTCLEAR_TX = 1, INTCLEAR_RX = 2 };

/* The next byte with its flags, or -1. */
static inline int32_t uart_take_from(uint32_t base) {
    uint32_t state = mmio_read(base + UART_STATE);
    if ((state & STATE_RX_FULL) == 0) {
        return -1;
    }
    mmio_write(base + UART_STATE, state & STATE_RX_OVERRUN);
    return (uint8_t)mmio_read(base + UART_DATA) | ((state & STATE_RX_OVERRUN) != 0 ? UART_OVERRUN : 0);
}
