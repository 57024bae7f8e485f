/* The console on the USART of an STM32F1 or F4. */
#include "hal/common/cortex/console.h"
#include "hal/chips/stm32/usart.h"
#include "hal/port.h"

void console_uart_start(void) {
    uint32_t base = CONSOLE_BASE;
    mmio_write(base + USART_BRR, (CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD);
    mmio_write(base + USART_CR1, CR1_UE | CR1_TE | CR1_RE | CR1_RXNEIE);
}

void console_uart_send(uint8_t byte) {
    mmio_write(CONSOLE_BASE + USART_DR, byte);
}

bool console_uart_ready(void) {
    return (mmio_read(CONSOLE_BASE + USART_SR) & SR_TXE) != 0;
}

int32_t console_uart_receive(void) {
    return uart_take_from(CONSOLE_BASE);
}
