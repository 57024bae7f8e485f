/* The console on the USART of an STM32F1 or F4. */
#include "board.h"
#include "hal/port.h"

typedef struct {
    uint32_t SR, DR, BRR, CR1;
} Usart;

#define USART ((volatile Usart *)CHIP_CONSOLE_BASE)

enum { SR_ORE = 1 << 3, SR_RXNE = 1 << 5, SR_TXE = 1 << 7 };

enum { CR1_RE = 1 << 2, CR1_TE = 1 << 3, CR1_RXNEIE = 1 << 5, CR1_UE = 1 << 13 };

void console_uart_start(void) {
    USART->BRR = (CHIP_CONSOLE_HZ + CONSOLE_BAUD / 2) / CONSOLE_BAUD;
    USART->CR1 = CR1_UE | CR1_TE | CR1_RE | CR1_RXNEIE;
}

void console_uart_send(uint8_t byte) {
    USART->DR = byte;
}

bool console_uart_ready(void) {
    return USART->SR & SR_TXE;
}

int console_uart_receive(void) {
    uint32_t status = USART->SR;
    if (!(status & (SR_RXNE | SR_ORE))) {
        return -1;
    }
    /* An overrun interrupts too, even with nothing to read, until the data register is read. */
    uint8_t byte = (uint8_t)USART->DR;
    return status & SR_RXNE ? byte : -1;
}
