/* The console on a PrimeCell PL011, which the Stellaris and the RP2040 both have. */
#include "board.h"
#include "hal/port.h"

typedef struct {
    uint32_t DR, RSR, reserved[4], FR, reserved_2, ILPR, IBRD, FBRD, LCR_H, CR, IFLS, IMSC, RIS, MIS, ICR;
} Uart;

#define UART ((volatile Uart *)CHIP_CONSOLE_BASE)

enum { FR_RXFE = 1 << 4, FR_TXFF = 1 << 5, LCR_H_FEN = 1 << 4, LCR_H_8_BITS = 3 << 5 };

enum { CR_UARTEN = 1 << 0, CR_TXE = 1 << 8, CR_RXE = 1 << 9 };

enum { INTERRUPT_RX = 1 << 4, INTERRUPT_RX_TIMEOUT = 1 << 6 };

void console_uart_start(void) {
    /* The divisor of a sixteenth of the clock, with six bits of fraction. */
    const uint32_t divisor = (4 * CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD;
    UART->IBRD = divisor / 64;
    UART->FBRD = divisor % 64;
    UART->LCR_H = LCR_H_8_BITS | LCR_H_FEN;
    UART->IMSC = INTERRUPT_RX | INTERRUPT_RX_TIMEOUT;
    UART->CR = CR_UARTEN | CR_TXE | CR_RXE;
}

void console_uart_send(uint8_t byte) {
    UART->DR = byte;
}

bool console_uart_ready(void) {
    return !(UART->FR & FR_TXFF);
}

/* Emptying the FIFO clears both interrupts. */
int console_uart_receive(void) {
    return UART->FR & FR_RXFE ? -1 : (uint8_t)UART->DR;
}
