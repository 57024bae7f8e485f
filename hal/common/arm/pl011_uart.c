/* Arm's PL011, in the LM3S6965 and the RP2040. */
#include "hal/common/arm/pl011.h"
#include "hal/common/shared/uart_controller.h"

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
    return uart_take_from(unit->base);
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
