/* The console on a PrimeCell PL011, which the Stellaris and the RP2040 both have. */
#include "hal/common/arm/pl011.h"
#include "hal/common/cortex/console.h"
#include "hal/port.h"

void console_uart_start(void) {
    /* The divisor of a sixteenth of the clock, with six bits of fraction. */
    const uint32_t divisor = (4 * CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD;
    mmio_write(CONSOLE_BASE + UART_IBRD, divisor / 64);
    mmio_write(CONSOLE_BASE + UART_FBRD, divisor % 64);
    mmio_write(CONSOLE_BASE + UART_LCRH, LCRH_WLEN_8 | LCRH_FEN);
    mmio_write(CONSOLE_BASE + UART_IMSC, IMSC_RX | IMSC_RT);
    mmio_write(CONSOLE_BASE + UART_CR, CR_UARTEN | CR_TXE | CR_RXE);
}

void console_uart_send(uint8_t byte) {
    mmio_write(CONSOLE_BASE + UART_DR, byte);
}

bool console_uart_ready(void) {
    return (mmio_read(CONSOLE_BASE + UART_FR) & FR_TXFF) == 0;
}

int32_t console_uart_receive(void) {
    return uart_take_from(CONSOLE_BASE);
}
