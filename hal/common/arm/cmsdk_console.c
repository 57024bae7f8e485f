/* The console on a CMSDK APB UART. */
#include "hal/common/arm/cmsdk_uart.h"
#include "hal/common/cortex/console.h"
#include "hal/port.h"

void console_uart_start(void) {
    mmio_write(CONSOLE_BASE + UART_BAUDDIV, (CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD);
    mmio_write(CONSOLE_BASE + UART_CTRL, CTRL_TX | CTRL_RX | CTRL_RX_INTERRUPT);
}

void console_uart_send(uint8_t byte) {
    mmio_write(CONSOLE_BASE + UART_DATA, byte);
}

bool console_uart_ready(void) {
    return (mmio_read(CONSOLE_BASE + UART_STATE) & STATE_TX_FULL) == 0;
}

int32_t console_uart_receive(void) {
    mmio_write(CONSOLE_BASE + UART_INTCLEAR, INTCLEAR_RX);
    return uart_take_from(CONSOLE_BASE);
}
