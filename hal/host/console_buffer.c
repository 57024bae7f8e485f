/* The host port's input waits in a pipe or a terminal, so it needs no larger buffer and loses nothing. */
#include "hal/hal.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

uint32_t hal_console_buffer_size(void) {
    return UINT32_MAX;
}

void hal_console_use_buffer(uint8_t *bytes, uint32_t size) {}

uint32_t hal_console_losses(void) {
    return 0;
}
