/* The USART of the STM32F1 and F4: what the console, the other ports and flash drivers share. */
#pragma once

#include "hal/mmio.h"
#include "hal/ring.h"

enum { USART_SR = 0x00, USART_DR = 0x04, USART_BRR = 0x08, USART_CR1 = 0x0C, USART_CR2 = 0x10 };

enum { SR_PE = 1, SR_FE = 1 << 1, SR_ORE = 1 << 3, SR_RXNE = 1 << 5, SR_TC = 1 << 6, SR_TXE = 1 << 7 };

enum {
    CR1_RE = 1 << 2,
    CR1_TE = 1 << 3,
    CR1_RXNEIE = 1 << 5,
    CR1_TXEIE = 1 << 7,
    CR1_PS = 1 << 9,
    CR1_PCE = 1 << 10,
    CR1_M = 1 << 12,
    CR1_UE = 1 << 13,
};

enum { CR2_STOP_2 = 2 << 12 };

/* The next byte with its flags, or -1. */
static inline int32_t uart_take_from(uint32_t base) {
    uint32_t status = mmio_read(base + USART_SR);
    if ((status & (SR_RXNE | SR_ORE)) == 0) {
        return -1;
    }
    /* Reading the data after the status clears the errors. An overrun alone comes with a stale byte. */
    return (uint8_t)mmio_read(base + USART_DR) |
           ((status & (SR_PE | SR_FE | SR_RXNE)) != SR_RXNE ? UART_DAMAGED : 0) |
           ((status & SR_ORE) != 0 ? UART_OVERRUN : 0);
}
