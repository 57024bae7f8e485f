/* How peripheral drivers reach registers. Off the chip, a test supplies these accesses and models them. */
#pragma once

#include "hal/hal.h"

#ifdef __arm__
static inline uint32_t mmio_read(uint32_t address) {
    return *(volatile uint32_t *)address;
}

static inline void mmio_write(uint32_t address, uint32_t value) {
    *(volatile uint32_t *)address = value;
}

static inline void mmio_write_half(uint32_t address, uint16_t value) {
    *(volatile uint16_t *)address = value;
}
#else
uint32_t mmio_read(uint32_t address);
void mmio_write(uint32_t address, uint32_t value);
void mmio_write_half(uint32_t address, uint16_t value);
#endif

/* Not atomic: where a handler writes the same register, call these in a critical section. */
static inline void mmio_change(uint32_t address, uint32_t mask, uint32_t value) {
    mmio_write(address, (mmio_read(address) & ~mask) | value);
}

static inline void mmio_assign(uint32_t address, uint32_t bits, bool set) {
    mmio_change(address, bits, set ? bits : 0);
}

/* For the few settings that take effect within some cycles of a slower clock. It gives up silently. */
static inline void mmio_settle(uint32_t address, uint32_t mask, uint32_t value) {
    for (uint32_t polls = 0; polls < 20000 && (mmio_read(address) & mask) != value; polls++) {
    }
}

/* Lets at least this many bus cycles pass. Reading the register must have no effect. */
static inline void mmio_pause(uint32_t address, uint32_t cycles) {
    for (uint32_t i = 0; i < cycles; i++) {
        (void)mmio_read(address);
    }
}

static inline uint32_t divide_up(uint32_t dividend, uint32_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static inline uint32_t divide_nearest(uint32_t dividend, uint32_t divisor) {
    return (dividend + divisor / 2) / divisor;
}
