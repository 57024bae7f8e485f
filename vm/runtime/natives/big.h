/*
 * Unsigned integers for converting floats exactly. The numbers of one conversion all have one length, which
 * the caller chooses so that nothing overflows. Words run from the least significant.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t *words;
    int32_t length;
} Big;

/* A zero with room for `bits`, in scratch memory (vm/front/services.h). False with a collection
 * pending. */
bool big_allocate(Big *big, int32_t bits);

void big_multiply_add(Big big, uint32_t factor, uint32_t addend);

/* Multiplies by two and by five, each to a power. A power below zero counts as zero. */
void big_scale(Big big, int32_t twos, int32_t fives);

/* Subtracts unless the result would be negative, and tells whether it did. */
bool big_reduce(Big big, Big amount);

/* Negative, zero or positive, as `left` is less than `right`, equal or greater. */
int big_compare(Big left, Big right);

/* The same for the sum of the first two. */
int big_compare_sum(Big first, Big second, Big right);

int32_t big_bit_length(Big big);
