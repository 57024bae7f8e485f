/* On a core with no divide instruction, libgcc's signed division is 460 bytes beside its unsigned one. */
#include "board.h"
#include <stdint.h>

#if !defined(__ARM_FEATURE_IDIV) && !defined(CHIP_HAS_OWN_DIVISION)
uint64_t __aeabi_uidivmod(uint32_t dividend, uint32_t divisor);

/* Negates if the sign is all ones. */
static inline uint32_t with_sign(uint32_t value, int32_t sign) {
    return (value ^ (uint32_t)sign) - (uint32_t)sign;
}

/* The quotient is the low word, and the remainder the high one. */
uint64_t __aeabi_idivmod(int32_t dividend, int32_t divisor) {
    int32_t dividend_sign = dividend >> 31;
    int32_t divisor_sign = divisor >> 31;
    uint64_t result = __aeabi_uidivmod(with_sign((uint32_t)dividend, dividend_sign),
                                       with_sign((uint32_t)divisor, divisor_sign));
    return (uint64_t)with_sign((uint32_t)(result >> 32), dividend_sign) << 32 |
           with_sign((uint32_t)result, dividend_sign ^ divisor_sign);
}

uint64_t __aeabi_idiv(int32_t dividend, int32_t divisor) __attribute__((alias("__aeabi_idivmod")));
#endif
