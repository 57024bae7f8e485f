/* Bit sets in plain bytes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t bits_size(uint32_t count) {
    return (count + 7) / 8;
}

static inline bool bits_has(const uint8_t *bits, uint32_t index) {
    return bits[index / 8] >> index % 8 & 1;
}

static inline void bits_add(uint8_t *bits, uint32_t index) {
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

static inline void bits_remove(uint8_t *bits, uint32_t index) {
    bits[index / 8] &= (uint8_t) ~(1U << index % 8);
}
