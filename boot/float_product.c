/*
 * Multiplying and dividing floats in Thumb-1, where libgcc's routines are slow. The linker's --wrap sends
 * both here. Only normal numbers with a normal result are done here, and libgcc still has the rest.
 */
#include <stdbool.h>
#include <stdint.h>

#if __ARM_ARCH == 6

/* Floats travel in core registers, so the routines can be declared over their bits. */
uint32_t library_multiply(uint32_t a, uint32_t b) __asm__("__real___aeabi_fmul");
uint32_t library_divide(uint32_t a, uint32_t b) __asm__("__real___aeabi_fdiv");
uint32_t float_multiply(uint32_t a, uint32_t b) __asm__("__wrap___aeabi_fmul");
uint32_t float_divide(uint32_t a, uint32_t b) __asm__("__wrap___aeabi_fdiv");

#define INLINE static inline __attribute__((always_inline))

enum { FRACTION_BITS = 23, BIAS = 127, NORMAL_EXPONENTS = 254 };

/* One less than the field, so below NORMAL_EXPONENTS just for a normal number. */
INLINE uint32_t exponent_of(uint32_t bits) {
    return (bits << 1 >> (FRACTION_BITS + 1)) - 1;
}

INLINE uint32_t significand_of(uint32_t bits) {
    return (bits << 8 | 1U << 31) >> 8;
}

/* Adding a significand completes this: its leading bit, and any carry out of that, count as exponent. */
INLINE uint32_t head_of(uint32_t a, uint32_t b, uint32_t exponent) {
    return ((a ^ b) >> 31 << 8 | exponent) << FRACTION_BITS;
}

uint32_t float_multiply(uint32_t a, uint32_t b) {
    uint32_t exponent = exponent_of(a) + exponent_of(b) + 1 - BIAS;
    if (exponent_of(a) >= NORMAL_EXPONENTS || exponent_of(b) >= NORMAL_EXPONENTS ||
        exponent >= NORMAL_EXPONENTS - 1)
        return library_multiply(a, b);
    uint32_t result = head_of(a, b, exponent);

    /* By each byte of one in turn, which gives the upper 32 of the product's 48 bits. */
    uint32_t left = significand_of(a), right = significand_of(b);
    uint32_t low = (uint8_t)left * right;
    uint32_t middle = (uint8_t)(left >> 8) * right + (low >> 8);
    uint32_t high = (left >> 16) * right + (middle >> 8);
    if (high >> 31)
        result += 1U << FRACTION_BITS;
    else
        high <<= 1;

    /* Round half to even. */
    result += high >> 8;
    bool is_half_or_more = high >> 7 & 1;
    return is_half_or_more && (high << 25 | (low | middle) << 24 | result << 31) != 0 ? result + 1 : result;
}

uint32_t float_divide(uint32_t a, uint32_t b) {
    uint32_t rest = significand_of(a), divisor = significand_of(b);
    uint32_t exponent = exponent_of(a) - exponent_of(b) + BIAS - 1;
    if (rest < divisor) {
        rest <<= 1;
        exponent--;
    }
    if (exponent_of(a) >= NORMAL_EXPONENTS || exponent_of(b) >= NORMAL_EXPONENTS ||
        exponent >= NORMAL_EXPONENTS)
        return library_divide(a, b);

    /* A byte at a time, to one bit more than is kept. A quotient never lies halfway between two floats. */
    uint32_t quotient = 1;
    rest -= divisor;
    for (int bytes = 0; bytes < 3; bytes++) {
        rest <<= 8;
        uint32_t byte = rest / divisor;
        rest -= byte * divisor;
        quotient = quotient << 8 | byte;
    }
    return head_of(a, b, exponent) + ((quotient + 1) >> 1);
}

#endif
