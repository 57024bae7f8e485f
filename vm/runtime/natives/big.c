#include "vm/runtime/natives/big.h"

#include "vm/runtime/memory/spare.h"

bool big_allocate(Big *big, int32_t bits) {
    big->length = bits / 32 + 1;
    big->words = spare_allocate((size_t)big->length * sizeof *big->words);
    return big->words != NULL;
}

void big_multiply_add(Big big, uint32_t factor, uint32_t addend) {
    for (int32_t i = 0; i < big.length; i++) {
        uint64_t product = (uint64_t)big.words[i] * factor + addend;
        big.words[i] = (uint32_t)product;
        addend = (uint32_t)(product >> 32);
    }
}

static void multiply_by_power(Big big, uint32_t base, int32_t exponent) {
    while (exponent > 0) {
        uint32_t factor = 1;
        for (; exponent > 0 && factor <= UINT32_MAX / 5; exponent--)
            factor *= base;
        big_multiply_add(big, factor, 0);
    }
}

void big_scale(Big big, int32_t twos, int32_t fives) {
    multiply_by_power(big, 2, twos);
    multiply_by_power(big, 5, fives);
}

int big_compare(Big left, Big right) {
    for (int32_t i = left.length - 1; i >= 0; i--)
        if (left.words[i] != right.words[i])
            return left.words[i] < right.words[i] ? -1 : 1;
    return 0;
}

bool big_reduce(Big big, Big amount) {
    if (big_compare(big, amount) < 0)
        return false;
    int64_t carry = 0;
    for (int32_t i = 0; i < big.length; i++) {
        carry += (int64_t)big.words[i] - amount.words[i];
        big.words[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return true;
}

int big_compare_sum(Big first, Big second, Big right) {
    int64_t carry = 0;
    uint32_t any_bits = 0;
    for (int32_t i = 0; i < right.length; i++) {
        carry += (int64_t)first.words[i] + second.words[i] - right.words[i];
        any_bits |= (uint32_t)carry;
        carry >>= 32;
    }
    return carry != 0 ? (int)carry : any_bits != 0;
}

int32_t big_bit_length(Big big) {
    for (int32_t i = big.length - 1; i >= 0; i--)
        if (big.words[i] != 0)
            return i * 32 + 32 - __builtin_clz(big.words[i]);
    return 0;
}
