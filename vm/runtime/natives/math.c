/* java.lang.Math over the C library, and the bit operations of the boxes. */
#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "natives.h"

/* Drops the fraction, or if `away` is set rounds it away from zero. */
static double whole_of(double value, bool away) {
    enum { FRACTION_BITS = 52, EXPONENT_MASK = 0x7ff, EXPONENT_BIAS = 1023 };

    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int32_t exponent = (int32_t)(bits >> FRACTION_BITS & EXPONENT_MASK) - EXPONENT_BIAS;
    if (exponent < 0)
        return copysign(away && bits << 1 != 0 ? 1.0 : 0.0, value);
    uint64_t fraction = exponent < FRACTION_BITS ? ((uint64_t)1 << (FRACTION_BITS - exponent)) - 1 : 0;
    bits = (away ? bits + fraction : bits) & ~fraction;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* picolibc 1.8 carries wrongly in these two, from 2^21 up. They replace its own, which its sin also calls. */
double floor(double value) {
    return whole_of(value, signbit(value));
}

double ceil(double value) {
    return whole_of(value, !signbit(value));
}

#define UNARY(name) \
    double native_java_lang_Math_##name(double value) { \
        return name(value); \
    }

// clang-format off
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) UNARY(sinh) UNARY(cosh) UNARY(tanh)
UNARY(exp) UNARY(expm1) UNARY(log) UNARY(log10) UNARY(log1p) UNARY(sqrt) UNARY(cbrt)
UNARY(ceil) UNARY(floor) UNARY(rint)

double native_java_lang_Math_atan2(double y, double x) {
    return atan2(y, x);
}

// clang-format on

double native_java_lang_Math_hypot(double x, double y) {
    return hypot(x, y);
}

/* In C a base of magnitude one gives one, even with these exponents. */
double native_java_lang_Math_pow(double base, double exponent) {
    return fabs(base) == 1 && !isfinite(exponent) ? (double)NAN : pow(base, exponent);
}

double native_java_lang_Math_IEEEremainder(double dividend, double divisor) {
    return remainder(dividend, divisor);
}

double native_java_lang_Math_scale(double value, int32_t exponent) {
    /* Enough to cross the whole range of doubles, and too little to overflow the C library's sums. */
    enum { LIMIT = 2200 };

    return scalbn(value, exponent > LIMIT ? LIMIT : exponent < -LIMIT ? -LIMIT : exponent);
}

int64_t native_java_lang_Math_unsignedMultiplyHigh(int64_t left, int64_t right) {
    uint64_t left_low = (uint32_t)left;
    uint64_t left_high = (uint64_t)left >> 32;
    uint64_t right_low = (uint32_t)right;
    uint64_t right_high = (uint64_t)right >> 32;
    uint64_t middle = left_high * right_low + (left_low * right_low >> 32);
    uint64_t other_middle = left_low * right_high + (uint32_t)middle;
    return (int64_t)(left_high * right_high + (middle >> 32) + (other_middle >> 32));
}

int32_t native_java_lang_Integer_numberOfLeadingZeros(int32_t value) {
    return value == 0 ? 32 : __builtin_clz((uint32_t)value);
}

int32_t native_java_lang_Integer_numberOfTrailingZeros(int32_t value) {
    return value == 0 ? 32 : __builtin_ctz((uint32_t)value);
}

int32_t native_java_lang_Integer_bitCount(int32_t value) {
    return __builtin_popcount((uint32_t)value);
}

int32_t native_java_lang_Integer_reverse(int32_t value) {
    uint32_t bits = __builtin_bswap32((uint32_t)value);
    bits = (bits & 0x0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return (int32_t)((bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555));
}

#define REINTERPRET(name, From, To) \
    To native_java_lang_##name(From value) { \
        To result; \
        memcpy(&result, &value, sizeof result); \
        return result; \
    }

REINTERPRET(Float_floatToRawIntBits, float, int32_t)
REINTERPRET(Float_intBitsToFloat, int32_t, float)
REINTERPRET(Double_doubleToRawLongBits, double, int64_t)
REINTERPRET(Double_longBitsToDouble, int64_t, double)
