/* SPI controllers, with one byte in flight at a time, so that none can overrun. */
#pragma once

#include "hal/peripherals.h"

enum { HAL_SPI_SECOND_EDGE = 1, HAL_SPI_IDLE_HIGH = 2 };

/* Returns the real rate, which is at most the given one; or HAL_OUT_OF_RANGE, having changed nothing. It is
   rounded up, so that asking for it gives it again. */
int32_t hal_spi_start(HalPort port, uint32_t hertz, uint32_t mode);

void hal_spi_send(HalPort port, uint8_t byte);

/* The byte that came in exchange, or HAL_BUSY. */
int32_t hal_spi_receive(HalPort port);
