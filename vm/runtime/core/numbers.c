#include "vm/runtime/core/numbers.h"

/* Conversions saturate, and turn NaN into zero. */
#define SATURATING(name, Result, Source, limit, lowest, highest) \
    Result name(Source value) { \
        if (value > -(limit) && value < (limit)) \
            return (Result)value; \
        return value > 0 ? (highest) : value < 0 ? (lowest) : 0; \
    }

SATURATING(number_float_to_int, int32_t, float, 0x1p31F, INT32_MIN, INT32_MAX)
SATURATING(number_float_to_long, int64_t, float, 0x1p63F, INT64_MIN, INT64_MAX)
SATURATING(number_double_to_int, int32_t, double, 0x1p31, INT32_MIN, INT32_MAX)
SATURATING(number_double_to_long, int64_t, double, 0x1p63, INT64_MIN, INT64_MAX)

int64_t number_long_divide(int64_t dividend, int64_t divisor) {
    return divisor == -1 ? (int64_t)(0 - (uint64_t)dividend) : dividend / divisor;
}

int64_t number_long_remainder(int64_t dividend, int64_t divisor) {
    return divisor == -1 ? 0 : dividend % divisor;
}
