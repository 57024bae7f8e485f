/* The USART of the STM32F1 and F4. */
#include "hal/chips/stm32/usart.h"
#include "hal/common/shared/uart_controller.h"
#include "hal/interrupt.h"

const bool uart_has_send_irq = false;

bool uart_configure(const HalUnit *unit, HalUartFormat format) {
    uint32_t divisor = uart_divisor(unit->hertz, format.baud, 16, 65535);
    if (divisor == 0) {
        return false;
    }
    hal_gate_restart(unit->gate);
    mmio_write(unit->base + USART_BRR, divisor);
    mmio_write(unit->base + USART_CR2, format.stop_bits == 2 ? CR2_STOP_2 : 0);
    /* The parity bit counts as part of the word, which then has nine bits. */
    mmio_write(unit->base + USART_CR1, CR1_UE | CR1_TE | CR1_RE |
                                           (format.parity != HAL_PARITY_NONE ? CR1_PCE | CR1_M : 0) |
                                           (format.parity == HAL_PARITY_ODD ? CR1_PS : 0));
    return true;
}

void uart_disable(const HalUnit *unit) {
    mmio_write(unit->base + USART_CR1, 0);
}

int32_t uart_take(const HalUnit *unit) {
    return uart_take_from(unit->base);
}

bool uart_put(const HalUnit *unit, uint8_t byte) {
    if ((mmio_read(unit->base + USART_SR) & SR_TXE) == 0) {
        return false;
    }
    mmio_write(unit->base + USART_DR, byte);
    return true;
}

bool uart_is_sending(const HalUnit *unit) {
    return (mmio_read(unit->base + USART_SR) & SR_TC) == 0;
}

void uart_acknowledge(const HalUnit *unit) {
    (void)unit;
}

void uart_request(const HalUnit *unit, bool receive, bool send) {
    uint32_t control = mmio_read(unit->base + USART_CR1);
    /* QEMU's model keeps requesting for a byte that came before its interrupt was turned off. */
    if (!receive && !send) {
        hal_interrupt_disable(unit->irq);
    } else if ((control & (CR1_RXNEIE | CR1_TXEIE)) == 0) {
        hal_interrupt_enable(unit->irq);
    }
    control &= ~(uint32_t)(CR1_RXNEIE | CR1_TXEIE);
    mmio_write(unit->base + USART_CR1, control | (receive ? CR1_RXNEIE : 0) | (send ? CR1_TXEIE : 0));
}
