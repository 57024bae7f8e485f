/* The twin of Noise.java. */
#pragma once

#include <stdint.h>

static inline int noise_below(uint32_t *state, int bound) {
    *state = *state * 1664525 + 1013904223;
    return (int)(*state >> 8) % bound;
}
