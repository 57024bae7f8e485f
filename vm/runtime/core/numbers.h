/* Java's arithmetic, where C's differs or is undefined. */
#pragma once

#include <stdint.h>

int32_t number_float_to_int(float value);
int64_t number_float_to_long(float value);
int32_t number_double_to_int(double value);
int64_t number_double_to_long(double value);

/* The divisor is not zero. */
int64_t number_long_divide(int64_t dividend, int64_t divisor);
int64_t number_long_remainder(int64_t dividend, int64_t divisor);
