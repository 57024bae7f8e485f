/*
 * Correctly rounded double addition for cores that use libgcc's Thumb-2 routine.
 *
 * When the exponents are more than 32 apart, that routine reduces the smaller operand's low word to one
 * sticky bit. If they are exactly 33 apart and a subtraction drops below a power of two, the top bit of that
 * word should have been the rounding bit. The linker's --wrap sends additions here, and this file does that
 * one case itself.
 */
#include <stdint.h>

#if __ARM_ARCH >= 7 && !(__ARM_FP & 8)

/* Doubles travel in core registers, so the routines can be declared over their bits. */
uint64_t library_add(uint64_t a, uint64_t b) __asm__("__real___aeabi_dadd");
uint64_t double_add(uint64_t a, uint64_t b) __asm__("__wrap___aeabi_dadd");
uint64_t double_subtract(uint64_t a, uint64_t b) __asm__("__wrap___aeabi_dsub");

#define SIGN (1ULL << 63)
#define HIDDEN_BIT (1ULL << 52)

enum { INFINITE_EXPONENT = 0x7FF, MISROUNDED_GAP = 33, GUARD_BITS = 10 };

static inline int32_t exponent_of(uint64_t bits) {
    return (int32_t)(bits >> 52) & INFINITE_EXPONENT;
}

/* The signs differ, and the exponent fields are 33 or 34 apart: a subnormal's field is one too low. */
__attribute__((noinline)) static uint64_t subtract_distant(uint64_t a, uint64_t b) {
    uint64_t large = exponent_of(a) > exponent_of(b) ? a : b;
    uint64_t small = a ^ b ^ large;
    int32_t exponent = exponent_of(large);
    int32_t small_exponent = exponent_of(small);
    if (exponent == INFINITE_EXPONENT || exponent - (small_exponent ? small_exponent : 1) != MISROUNDED_GAP) {
        return library_add(a, b);
    }

    const int shift = MISROUNDED_GAP - GUARD_BITS;
    uint64_t subtrahend = small % HIDDEN_BIT | (small_exponent ? HIDDEN_BIT : 0);
    subtrahend = subtrahend >> shift | (subtrahend % (1U << shift) != 0);
    uint64_t difference = ((large % HIDDEN_BIT | HIDDEN_BIT) << GUARD_BITS) - subtrahend;
    if (difference < HIDDEN_BIT << GUARD_BITS) {
        difference <<= 1;
        exponent--;
    }

    /* Round half to even. The hidden bit, and any carry out of it, add to the exponent. */
    difference += (1U << (GUARD_BITS - 1)) - 1 + (difference >> GUARD_BITS & 1);
    return (large & SIGN) + ((uint64_t)(exponent - 1) << 52) + (difference >> GUARD_BITS);
}

uint64_t double_add(uint64_t a, uint64_t b) {
    if ((int32_t)((a ^ b) >> 32) < 0) {
        int32_t gap = exponent_of(a) - exponent_of(b);
        if ((uint32_t)((gap < 0 ? -gap : gap) - MISROUNDED_GAP) <= 1) {
            return subtract_distant(a, b);
        }
    }
    return library_add(a, b);
}

uint64_t double_subtract(uint64_t a, uint64_t b) {
    return double_add(a, b ^ SIGN);
}

#endif
