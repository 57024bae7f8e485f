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

/*
 * A quicker way to call those two in turn, while a byte is in flight: up to `count` times it takes an answer
 * and sends the next byte. It returns how many times, which is fewer if the bus is slow. Without `next` it
 * sends 0xFF, and without `answers` it drops them. A driver need not have this.
 */
uint32_t hal_spi_stream(HalPort port, const uint8_t *next, uint8_t *answers, uint32_t count);
