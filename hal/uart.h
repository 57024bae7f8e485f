/*
 * Serial ports other than the console, with a buffer each way that an interrupt serves. Whenever that moves
 * a byte it raises HAL_SIGNAL_UART. With the receive buffer full, bytes stay in the chip until it overruns.
 */
#pragma once

#include "hal/peripherals.h"
#include "hal/ring.h"

typedef enum { HAL_PARITY_NONE, HAL_PARITY_EVEN, HAL_PARITY_ODD } HalParity;

typedef struct {
    uint32_t baud;
    HalParity parity;
    uint32_t stop_bits;
} HalUartFormat;

/* Fails with HAL_OUT_OF_RANGE for the format, and with HAL_IN_USE if its IRQ has another handler. */
HalStatus hal_uart_start(HalPort port, HalUartFormat format);

/* Each moves as many bytes as it can at once, and returns their count. */
uint32_t hal_uart_read(HalPort port, uint8_t *bytes, uint32_t length);
uint32_t hal_uart_write(HalPort port, const uint8_t *bytes, uint32_t length);

uint32_t hal_uart_available(HalPort port);
bool hal_uart_is_sending(HalPort port);

/* Overruns and damaged bytes since the start, up to INT32_MAX. */
uint32_t hal_uart_errors(HalPort port);

/* As for the console in hal/hal.h. A controller keeps its buffer when it is stopped. */
uint32_t hal_uart_buffer_size(HalPort port);
void hal_uart_use_buffer(HalPort port, uint8_t *bytes, uint32_t size);

/* For hal/common/shared/flash_stall.c: each controller's ring, or NULL while it is stopped. */
extern HalRing *hal_uart_open_rings[];
