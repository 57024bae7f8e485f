/* The console on a CMSDK APB UART. */
#include "board.h"
#include "hal/port.h"
#include "hal/uart/ring.h"

typedef struct {
    uint32_t DATA, STATE, CTRL, INTCLEAR, BAUDDIV;
} Uart;

#define UART ((volatile Uart *)CHIP_CONSOLE_BASE)

enum { STATE_TX_FULL = 1 << 0, STATE_RX_FULL = 1 << 1, STATE_RX_OVERRUN = 1 << 3, INTERRUPT_RX = 1 << 1 };

enum { CTRL_TX_ENABLE = 1 << 0, CTRL_RX_ENABLE = 1 << 1, CTRL_RX_INTERRUPT_ENABLE = 1 << 3 };

void console_uart_start(void) {
    UART->BAUDDIV = (CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD;
    UART->CTRL = CTRL_TX_ENABLE | CTRL_RX_ENABLE | CTRL_RX_INTERRUPT_ENABLE;
}

void console_uart_send(uint8_t byte) {
    UART->DATA = byte;
}

bool console_uart_ready(void) {
    return !(UART->STATE & STATE_TX_FULL);
}

int32_t console_uart_receive(void) {
    UART->INTCLEAR = INTERRUPT_RX;
    uint32_t state = UART->STATE;
    if (!(state & STATE_RX_FULL)) {
        return -1;
    }
    UART->STATE = state & STATE_RX_OVERRUN;
    return (uint8_t)UART->DATA | (state & STATE_RX_OVERRUN ? UART_OVERRUN : 0);
}
