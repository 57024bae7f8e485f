/* The two IEEE 754 formats, for code that handles floats and doubles alike as bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t fraction_bits;
    /* The biased exponent of infinities and NaNs. */
    int32_t special_exponent;
    /* The power of two that the last bit of a subnormal is worth. */
    int32_t least_exponent;
    int32_t sign_bit;
} FloatFormat;

static inline FloatFormat float_format(bool is_float) {
    return is_float ? (FloatFormat){23, 0xff, -149, 31} : (FloatFormat){52, 0x7ff, -1074, 63};
}
