/*
 * The buffer of what a UART has received, for the console and for the other ports. One side puts, in a
 * handler or with interrupts off, and the main program takes.
 */
#pragma once

#include "hal/interrupt.h"

/* Beside a received byte: that it is unusable, and that bytes were lost before it. */
enum { UART_DAMAGED = 1 << 8, UART_OVERRUN = 1 << 9 };

typedef struct {
    volatile uint8_t *bytes;
    uint32_t size; /* A power of two, so that the two counts may wrap. */
    volatile uint32_t received;
    volatile uint32_t taken;
    volatile uint32_t losses; /* It stops at INT32_MAX. */
} HalRing;

static inline uint32_t ring_count(const HalRing *ring) {
    return ring->received - ring->taken;
}

static inline bool ring_is_full(const HalRing *ring) {
    return ring_count(ring) == ring->size;
}

static inline volatile uint8_t *ring_at(const HalRing *ring, uint32_t count) {
    return &ring->bytes[count & (ring->size - 1)];
}

static inline void ring_count_loss(HalRing *ring) {
    if (ring->losses < INT32_MAX) {
        ring->losses++;
    }
}

/* Counts what the flags of a received byte report, and says whether the byte itself is good. */
static inline bool ring_admits(HalRing *ring, int32_t flagged_byte) {
    if (flagged_byte > UINT8_MAX) {
        ring_count_loss(ring);
    }
    return (flagged_byte & UART_DAMAGED) == 0;
}

/* A byte that finds no room is a loss. */
static inline void ring_put(HalRing *ring, uint8_t byte) {
    if (ring_is_full(ring)) {
        ring_count_loss(ring);
    } else {
        *ring_at(ring, ring->received) = byte;
        ring->received++;
    }
}

/* The ring must not be empty. */
static inline uint8_t ring_take(HalRing *ring) {
    uint8_t byte = *ring_at(ring, ring->taken);
    ring->taken++;
    return byte;
}

/* Moves to a larger buffer, with the bytes that wait. Interrupts stay on for those that were there already.
 */
static inline void ring_move(HalRing *ring, uint8_t *bytes, uint32_t size) {
    for (uint32_t count = ring->taken;; count++) {
        uint32_t state = hal_critical_enter();
        bool is_done = count == ring->received;
        if (is_done) {
            ring->bytes = bytes;
            ring->size = size;
        }
        hal_critical_leave(state);
        if (is_done) {
            return;
        }
        bytes[count & (size - 1)] = *ring_at(ring, count);
    }
}
