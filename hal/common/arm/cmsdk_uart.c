/* The CMSDK UART of the MPS2 boards: 8N1 only, with room for one byte each way. */
#include "hal/common/arm/cmsdk_uart.h"
#include "board.h"
#include "hal/common/shared/uart_controller.h"

enum { BITS_PER_BYTE = 10 };

const bool uart_has_send_irq = true;

/* Nothing shows when the shift register is empty, so that is reckoned from the last write. */
static int64_t quiet_at[CHIP_UART_COUNT];

bool uart_configure(const HalUnit *unit, HalUartFormat format) {
    uint32_t divisor = uart_divisor(unit->hertz, format.baud, 16, 0xFFFFF);
    if (divisor == 0 || format.parity != HAL_PARITY_NONE || format.stop_bits != 1) {
        return false;
    }
    mmio_write(unit->base + UART_BAUDDIV, divisor);
    mmio_write(unit->base + UART_CTRL, CTRL_TX | CTRL_RX | CTRL_TX_INTERRUPT | CTRL_RX_INTERRUPT);
    /* This drops a stale byte. QEMU also waits for it before it looks for input again. */
    (void)mmio_read(unit->base + UART_DATA);
    return true;
}

void uart_disable(const HalUnit *unit) {
    mmio_write(unit->base + UART_CTRL, 0);
    uart_acknowledge(unit);
}

int32_t uart_take(const HalUnit *unit) {
    return uart_take_from(unit->base);
}

bool uart_put(const HalUnit *unit, uint8_t byte) {
    if ((mmio_read(unit->base + UART_STATE) & STATE_TX_FULL) != 0) {
        return false;
    }
    mmio_write(unit->base + UART_DATA, byte);
    uint32_t bit_nanos = 1000000000 / unit->hertz * mmio_read(unit->base + UART_BAUDDIV);
    /* One byte may still be shifting out ahead of this one. */
    quiet_at[unit - hal_uart_units] = hal_clock_nanos() + (int64_t)bit_nanos * 2 * BITS_PER_BYTE;
    return true;
}

bool uart_is_sending(const HalUnit *unit) {
    return (mmio_read(unit->base + UART_STATE) & STATE_TX_FULL) != 0 ||
           hal_clock_nanos() < quiet_at[unit - hal_uart_units];
}

void uart_acknowledge(const HalUnit *unit) {
    mmio_write(unit->base + UART_INTCLEAR, INTCLEAR_TX | INTCLEAR_RX);
}

/* A request marks one event and not a lasting state, so both can stay enabled. */
void uart_request(const HalUnit *unit, bool receive, bool send) {
    (void)unit, (void)receive, (void)send;
}
