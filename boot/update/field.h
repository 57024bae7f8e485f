/* Numbers of 256 bits, and arithmetic on them modulo the prime 2^255 - 19. Nothing takes constant time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WIDE_WORDS = 8, WIDE_BITS = 256 };

/* The least significant word is first. */
typedef struct {
    uint32_t words[WIDE_WORDS];
} Wide;

static inline bool wide_bit(const Wide *number, uint32_t bit) {
    return number->words[bit / 32] >> bit % 32 & 1;
}

/* These return the carry or the borrow. Here and below, the result may be an operand. */
uint32_t wide_add(Wide *sum, const Wide *left, const Wide *right);
uint32_t wide_subtract(Wide *difference, const Wide *left, const Wide *right);

/* Subtracts the modulus if the number is not below it, and returns whether it did. */
bool wide_reduce_once(Wide *number, const Wide *modulus);

/* Any 256 bits stand for an element of the field, so these leave their results only partly reduced. */
void field_add(Wide *sum, const Wide *left, const Wide *right);
void field_subtract(Wide *difference, const Wide *left, const Wide *right);
void field_multiply(Wide *product, const Wide *left, const Wide *right);

/* Raises to the power 2^bits - less, where `less` is from 1 to 32. */
void field_power(Wide *number, uint32_t bits, uint32_t less);

/* Brings a number below the prime, and returns whether that changed it. */
bool field_reduce(Wide *number);
bool field_equal(const Wide *left, const Wide *right);
