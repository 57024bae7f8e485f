/* Waiting for a flash controller. */
#pragma once

#include "hal/mmio.h"

/* The bound is above the four seconds that the slowest erase may take, on the fastest core. */
static inline void flash_wait(uint32_t address, uint32_t mask, uint32_t value) {
    for (uint32_t polls = 1U << 28; polls > 0 && (mmio_read(address) & mask) != value; polls--) {
    }
}
