/* Arm's PL011, in the LM3S6965 and the RP2040. */
#include "hal/uart/controller.h"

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

const bool uart_has_send_irq = false;

bool uart_configure(const HalUnit *unit, HalUartFormat format) {
    /* A bit takes 16 clocks, and the divisor has 6 bits of fraction. */
    uint32_t divisor = uart_divisor(unit->hertz * 4, format.baud, 64, 65535 * 64);
    if (divisor == 0) {
        return false;
    }
    hal_gate_restart(unit->gate);
    mmio_write(unit->base + UART_CR, 0);
    mmio_write(unit->base + UART_IBRD, divisor / 64);
    mmio_write(unit->base + UART_FBRD, divisor % 64);
    /* This write also latches the divisor. */
    mmio_write(unit->base + UART_LCRH, LCRH_WLEN_8 | LCRH_FEN | (format.stop_bits == 2 ? LCRH_STP2 : 0) |
                                           (format.parity != HAL_PARITY_NONE ? LCRH_PEN : 0) |
                                           (format.parity == HAL_PARITY_EVEN ? LCRH_EPS : 0));
    mmio_write(unit->base + UART_CR, CR_UARTEN | CR_TXE | CR_RXE);
    return true;
}

void uart_disable(const HalUnit *unit) {
    mmio_write(unit->base + UART_IMSC, 0);
    mmio_write(unit->base + UART_CR, 0);
}

int32_t uart_take(const HalUnit *unit) {
    if ((mmio_read(unit->base + UART_FR) & FR_RXFE) != 0) {
        return HAL_BUSY;
    }
    uint32_t data = mmio_read(unit->base + UART_DR);
    return (uint8_t)data | ((data & (DR_FE | DR_PE | DR_BE)) != 0 ? UART_DAMAGED : 0) |
           ((data & DR_OE) != 0 ? UART_OVERRUN : 0);
}

bool uart_put(const HalUnit *unit, uint8_t byte) {
    if ((mmio_read(unit->base + UART_FR) & FR_TXFF) != 0) {
        return false;
    }
    mmio_write(unit->base + UART_DR, byte);
    return true;
}

bool uart_is_sending(const HalUnit *unit) {
    return (mmio_read(unit->base + UART_FR) & FR_BUSY) != 0;
}

void uart_acknowledge(const HalUnit *unit) {
    (void)unit;
}

void uart_request(const HalUnit *unit, bool receive, bool send) {
    mmio_write(unit->base + UART_IMSC, (receive ? IMSC_RX | IMSC_RT : 0) | (send ? IMSC_TX : 0));
}
