/* For a board with no UART besides the console. No claim succeeds there, so nothing calls these. */
#include "hal/uart.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

HalStatus hal_uart_start(HalPort port, HalUartFormat format) {
    return HAL_UNSUPPORTED;
}

uint32_t hal_uart_read(HalPort port, uint8_t *bytes, uint32_t length) {
    return 0;
}

uint32_t hal_uart_write(HalPort port, const uint8_t *bytes, uint32_t length) {
    return 0;
}

uint32_t hal_uart_available(HalPort port) {
    return 0;
}

bool hal_uart_is_sending(HalPort port) {
    return false;
}

uint32_t hal_uart_errors(HalPort port) {
    return 0;
}

uint32_t hal_uart_buffer_size(HalPort port) {
    return 0;
}

void hal_uart_use_buffer(HalPort port, uint8_t *bytes, uint32_t size) {}
