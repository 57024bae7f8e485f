/* For a board with no SPI. No claim succeeds there, so nothing calls these. */
#include "hal/spi.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

int32_t hal_spi_start(HalPort port, uint32_t hertz, uint32_t mode) {
    return HAL_UNSUPPORTED;
}

void hal_spi_send(HalPort port, uint8_t byte) {}

int32_t hal_spi_receive(HalPort port) {
    return HAL_UNSUPPORTED;
}
