/*
 * Double.toString and Float.toString, in integers alone. Digits are produced until they tell the value from
 * its neighbours (Steele and White, 1990). Where OpenJDK 17 is seen to print more than that, so does this.
 */
#include "natives.h"
#include "vm/runtime/memory/spare.h"
#include "vm/runtime/natives/big.h"
#include "vm/runtime/natives/float_format.h"
#include "vm/runtime/natives/units.h"

enum { MAX_DIGITS = 20, PLAIN_FROM = -3, PLAIN_BELOW = 7 };

/* The first digit is worth ten to the exponent. */
typedef struct {
    uint8_t digits[MAX_DIGITS];
    int32_t count;
    int32_t exponent;
} Decimal;

static int32_t bit_length(uint64_t value) {
    return 64 - __builtin_clzll(value);
}

/* The power of ten at or below two to the exponent. */
static int32_t decimal_exponent(int32_t binary_exponent) {
    return binary_exponent * 78913 >> 18;
}

static bool is_plain(const Decimal *decimal) {
    return decimal->exponent >= PLAIN_FROM && decimal->exponent < PLAIN_BELOW;
}

static void round_up(Decimal *decimal) {
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == 9)
        decimal->count--;
    if (decimal->count > 0) {
        decimal->digits[decimal->count - 1]++;
    } else {
        decimal->digits[decimal->count++] = 1;
        decimal->exponent++;
    }
}

/* A whole number below 2^63 shows all its digits but those worth less than a quarter of its last bit. */
static void convert_whole(Decimal *decimal, uint64_t value, int32_t exponent) {
    uint8_t buffer[MAX_DIGITS];
    Units text = units_of_long((int64_t)value, 10, false, buffer + sizeof buffer);
    decimal->exponent = text.length - 1;
    decimal->count = text.length - (exponent > 2 ? decimal_exponent(exponent - 2) : 0);
    for (int32_t i = 0; i < text.length; i++)
        decimal->digits[i] = (uint8_t)(units_at(&text, i) - '0');
    if (decimal->count < text.length && decimal->digits[decimal->count] >= 5)
        round_up(decimal);
}

/* What is left to print is rest / unit, in the place of the next digit, and may be off by margin / unit. */
static void generate(Decimal *decimal, Big rest, Big unit, Big margin) {
    for (;;) {
        uint8_t digit = 0;
        while (big_reduce(rest, unit))
            digit++;
        decimal->digits[decimal->count++] = digit;
        bool may_stop = big_compare(rest, margin) < 0;
        bool may_round_up = big_compare_sum(rest, margin, unit) > 0;
        /* Scientific notation shows a second digit anyway, so that one is exact too. */
        if ((may_stop || may_round_up) && (decimal->count > 1 || is_plain(decimal))) {
            int half = big_compare_sum(rest, rest, unit);
            if (may_round_up && (!may_stop || half > 0 || (half == 0 && digit % 2 != 0)))
                round_up(decimal);
            return;
        }
        big_multiply_add(rest, 10, 0);
        big_multiply_add(margin, 10, 0);
    }
}

/* Converts the significand times two to the exponent. False with a collection pending. */
static bool convert(Decimal *decimal, uint64_t significand, int32_t exponent) {
    int32_t top = exponent + bit_length(significand);
    if (top <= 63 && exponent + __builtin_ctzll(significand) >= 0) {
        convert_whole(decimal, exponent < 0 ? significand >> -exponent : significand << exponent, exponent);
        return true;
    }
    /* This is the first digit's place, or one too many. Everything is counted in quarters of the last bit. */
    decimal->exponent = decimal_exponent(top);
    int32_t fives = -decimal->exponent;
    int32_t twos = exponent - 2 - decimal->exponent;
    int32_t bits = 64 + (fives > 0 ? fives * 7 / 3 : 0) + (twos > 0 ? twos : 0) + 8;
    size_t mark = spare_mark();
    Big rest;
    Big unit;
    Big margin;
    bool allocated = big_allocate(&rest, bits) && big_allocate(&unit, bits) && big_allocate(&margin, bits);
    if (allocated) {
        rest.words[0] = (uint32_t)(significand << 2);
        rest.words[1] = (uint32_t)(significand >> 30);
        unit.words[0] = 1;
        /* Below a power of two the neighbour is twice as near. */
        margin.words[0] = (significand & (significand - 1)) == 0 ? 1 : 2;
        big_scale(rest, twos, fives);
        big_scale(margin, twos, fives);
        big_scale(unit, -twos, -fives);
        if (big_compare(rest, unit) < 0) {
            big_multiply_add(rest, 10, 0);
            big_multiply_add(margin, 10, 0);
            decimal->exponent--;
        }
        generate(decimal, rest, unit, margin);
    }
    spare_release(mark);
    return allocated;
}

static String *lay_out(Decimal *decimal, const char *sign) {
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == 0)
        decimal->count--;
    char text[sizeof "0.00" + MAX_DIGITS];
    char *at = text;
    int32_t point = is_plain(decimal) ? decimal->exponent + 1 : 1;
    for (int32_t i = point > 0 ? 0 : point - 1; i < decimal->count || i <= point; i++) {
        if (i == point)
            *at++ = '.';
        *at++ = (char)('0' + (i >= 0 && i < decimal->count ? decimal->digits[i] : 0));
    }
    *at = '\0';
    return string_from_format(is_plain(decimal) ? "%s%s" : "%s%sE%d", sign, text, decimal->exponent);
}

String *native_java_lang_Decimals_print(int64_t bits, bool is_float) {
    FloatFormat format = float_format(is_float);
    const char *sign = bits < 0 ? "-" : "";
    int32_t biased = (int32_t)(bits >> format.fraction_bits) & format.special_exponent;
    uint64_t leading_bit = UINT64_C(1) << format.fraction_bits;
    uint64_t significand = (uint64_t)bits & (leading_bit - 1);
    if (biased == format.special_exponent)
        return string_from_format(significand != 0 ? "NaN" : "%sInfinity", sign);
    int32_t exponent = format.least_exponent;
    if (biased != 0) {
        significand |= leading_bit;
        exponent += biased - 1;
    }
    Decimal decimal = {0};
    return significand == 0 || convert(&decimal, significand, exponent) ? lay_out(&decimal, sign) : NULL;
}
