/*
 * The two inner loops of java.math. Their one caller, java.math.Magnitude, keeps every index in bounds.
 */
#include "natives.h"

int32_t native_java_math_Magnitude_addMultiple(Array *target, int32_t offset, Array *source, int32_t count,
                                               int32_t factor) {
    uint32_t *sum = (uint32_t *)array_data(target) + offset;
    const uint32_t *words = array_data(source);
    uint32_t carry = 0;
    for (int32_t i = 0; i < count; i++) {
        uint64_t wide = (uint64_t)words[i] * (uint32_t)factor + sum[i] + carry;
        sum[i] = (uint32_t)wide;
        carry = (uint32_t)(wide >> 32);
    }
    return (int32_t)carry;
}

int32_t native_java_math_Magnitude_subtractMultiple(Array *target, int32_t offset, Array *source,
                                                    int32_t count, int32_t factor) {
    uint32_t *difference = (uint32_t *)array_data(target) + offset;
    const uint32_t *words = array_data(source);
    uint32_t borrow = 0;
    for (int32_t i = 0; i < count; i++) {
        uint64_t wide = (uint64_t)words[i] * (uint32_t)factor + borrow;
        borrow = (uint32_t)(wide >> 32) + (difference[i] < (uint32_t)wide);
        difference[i] -= (uint32_t)wide;
    }
    return (int32_t)borrow;
}
