#include "boot/update/field.h"

#include <string.h>

static const Wide prime = {
    {0xFFFFFFED, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x7FFFFFFF}};

/* 2^256 modulo the prime. */
enum { WRAP = 38 };

uint32_t wide_add(Wide *sum, const Wide *left, const Wide *right) {
    uint64_t carry = 0;
    for (int i = 0; i < WIDE_WORDS; i++, carry >>= 32) {
        carry += (uint64_t)left->words[i] + right->words[i];
        sum->words[i] = (uint32_t)carry;
    }
    return (uint32_t)carry;
}

uint32_t wide_subtract(Wide *difference, const Wide *left, const Wide *right) {
    uint32_t borrow = 0;
    for (int i = 0; i < WIDE_WORDS; i++) {
        uint64_t word = (uint64_t)left->words[i] - right->words[i] - borrow;
        difference->words[i] = (uint32_t)word;
        borrow = (uint32_t)(word >> 63);
    }
    return borrow;
}

bool wide_reduce_once(Wide *number, const Wide *modulus) {
    Wide difference;
    if (wide_subtract(&difference, number, modulus) != 0)
        return false;
    *number = difference;
    return true;
}

static void wrap_carry(Wide *number, uint32_t carry) {
    while (carry != 0)
        carry = wide_add(number, number, &(Wide){{carry * WRAP}});
}

void field_add(Wide *sum, const Wide *left, const Wide *right) {
    wrap_carry(sum, wide_add(sum, left, right));
}

void field_subtract(Wide *difference, const Wide *left, const Wide *right) {
    static const Wide wrap = {{WRAP}};
    for (uint32_t borrow = wide_subtract(difference, left, right); borrow != 0;)
        borrow = wide_subtract(difference, difference, &wrap);
}

/* Adds a multiple of eight words to eight others, and returns the carry. */
static uint32_t add_multiple(uint32_t *sum, const uint32_t *words, uint32_t factor) {
    uint64_t carry = 0;
    for (int i = 0; i < WIDE_WORDS; i++, carry >>= 32) {
        carry += (uint64_t)words[i] * factor + sum[i];
        sum[i] = (uint32_t)carry;
    }
    return (uint32_t)carry;
}

void field_multiply(Wide *product, const Wide *left, const Wide *right) {
    uint32_t whole[2 * WIDE_WORDS] = {0};
    for (int i = 0; i < WIDE_WORDS; i++)
        whole[i + WIDE_WORDS] = add_multiple(whole + i, left->words, right->words[i]);
    uint32_t carry = add_multiple(whole, whole + WIDE_WORDS, WRAP);
    memcpy(product, whole, sizeof *product);
    wrap_carry(product, carry);
}

void field_power(Wide *number, uint32_t bits, uint32_t less) {
    const Wide base = *number;
    for (uint32_t bit = bits - 1; bit-- > 0;) {
        field_multiply(number, number, number);
        if (bit >= 32 || (-less >> bit & 1))
            field_multiply(number, number, &base);
    }
}

bool field_reduce(Wide *number) {
    bool changed = wide_reduce_once(number, &prime);
    wide_reduce_once(number, &prime);
    return changed;
}

bool field_equal(const Wide *left, const Wide *right) {
    Wide difference;
    field_subtract(&difference, left, right);
    field_reduce(&difference);
    return memcmp(&difference, &(Wide){0}, sizeof difference) == 0;
}
