/* The console on a CMSDK APB UART. */
#include "board.h"
#include "hal/port.h"

typedef struct {
    uint32_t DATA, STATE, CTRL, INTCLEAR, BAUDDIV;
} Uart;

#define UART ((volatile Uart *)CHIP_CONSOLE_BASE)

enum { STATE_TX_FULL = 1 << 0, STATE_RX_FULL = 1 << 1, INTERRUPT_RX = 1 << 1 };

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

int console_uart_receive(void) {
    UART->INTCLEAR = INTERRUPT_RX;
    return UART->STATE & STATE_RX_FULL ? (uint8_t)UART->DATA : -1;
}
