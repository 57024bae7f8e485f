/* Double.parseDouble and Float.parseFloat, correctly rounded for any number of digits, in integers alone. */
#include "natives.h"
#include "vm/runtime/memory/spare.h"
#include "vm/runtime/natives/big.h"
#include "vm/runtime/natives/float_format.h"
#include "vm/runtime/natives/units.h"

enum {
    MALFORMED = -1,
    /* No point halfway between two doubles has more significant digits, so later ones only break ties. */
    MAX_DIGITS = 770,
    /* A number whose first digit is worth more than this, or less than its inverse, is out of range. */
    DECIMAL_RANGE = 330,
    BINARY_RANGE = 1100,
    EXPONENT_CAP = 100000000,
};

/* The value is the digits, as an integer, times ten (or two, in hexadecimal) to the exponent. */
typedef struct {
    Units text;
    int32_t position;
    uint32_t radix;
    int32_t first_digit;
    int32_t digit_count;
    int32_t exponent;
    bool drops_digits; /* Some digit past the counted ones is not zero. */
} Number;

static uint32_t peek(const Number *number) {
    return number->position < number->text.length ? units_at(&number->text, number->position) : 0;
}

static bool skip(Number *number, const char *choices) {
    uint32_t next = peek(number);
    bool found = next != 0 && next <= INT8_MAX && strchr(choices, (int)next) != NULL;
    number->position += found;
    return found;
}

static bool rest_is(const Number *number, const char *word) {
    Units rest = {word, (int32_t)strlen(word), false};
    return number->text.length - number->position == rest.length &&
           units_match(&number->text, number->position, &rest);
}

static uint32_t digit_value(uint32_t c) {
    if (c >= '0' && c <= '9')
        return c - '0';
    c |= 'a' - 'A';
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : UINT32_MAX;
}

static bool scan_significand(Number *number) {
    int32_t place = number->radix == 16 ? 4 : 1;
    bool has_digits = false;
    for (bool after_point = false;; number->position++) {
        uint32_t digit = digit_value(peek(number));
        if (peek(number) == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (digit >= number->radix)
            return has_digits;
        has_digits = true;
        if (after_point)
            number->exponent -= place;
        if (number->digit_count == MAX_DIGITS) {
            number->exponent += place;
            number->drops_digits |= digit != 0;
        } else if ((digit != 0 || number->digit_count > 0) && number->digit_count++ == 0) {
            number->first_digit = number->position;
        }
    }
}

static bool scan_exponent(Number *number) {
    if (!skip(number, number->radix == 16 ? "pP" : "eE"))
        return number->radix == 10;
    bool negative = peek(number) == '-';
    skip(number, "+-");
    int32_t start = number->position;
    int32_t value = 0;
    for (; digit_value(peek(number)) < 10; number->position++)
        if (value < EXPONENT_CAP)
            value = value * 10 + (int32_t)digit_value(peek(number));
    number->exponent += negative ? -value : value;
    return number->position > start;
}

static int64_t infinity(const FloatFormat *format) {
    return (int64_t)format->special_exponent << format->fraction_bits;
}

/* The bits nearest to the quotient times two to the exponent, found by long division. */
static int64_t round_quotient(Big dividend, Big divisor, int32_t exponent, bool inexact,
                              const FloatFormat *format) {
    int32_t shift = big_bit_length(divisor) - big_bit_length(dividend);
    big_scale(dividend, shift, 0);
    big_scale(divisor, -shift, 0);
    exponent -= shift;
    if (big_compare(dividend, divisor) < 0) {
        big_multiply_add(dividend, 2, 0);
        exponent--;
    }
    /* The quotient now lies from one up to two. Take its bits down to the last that fits, and one more. */
    int32_t last = exponent - format->fraction_bits;
    if (last < format->least_exponent)
        last = format->least_exponent;
    if (last - format->least_exponent >= format->special_exponent - 1)
        return infinity(format);
    uint64_t bits = 0;
    for (; exponent >= last - 1; exponent--) {
        bits = bits * 2 + big_reduce(dividend, divisor);
        big_multiply_add(dividend, 2, 0);
    }
    bool round_up = bits & 1 && (bits & 2 || inexact || big_bit_length(dividend) != 0);
    /* The leading one carries into the exponent, and so does rounding up. */
    return ((int64_t)(last - format->least_exponent) << format->fraction_bits) +
           (int64_t)(bits / 2 + round_up);
}

static int64_t convert(const Number *number, const FloatFormat *format) {
    bool is_hex = number->radix == 16;
    int32_t magnitude = number->exponent + number->digit_count * (is_hex ? 4 : 1);
    int32_t range = is_hex ? BINARY_RANGE : DECIMAL_RANGE;
    if (number->digit_count == 0 || magnitude < -range)
        return 0;
    if (magnitude > range)
        return infinity(format);
    int32_t fives = is_hex ? 0 : number->exponent;
    int32_t dividend_bits = number->digit_count * (is_hex ? 12 : 10) / 3 + (fives > 0 ? fives * 7 / 3 : 0);
    int32_t divisor_bits = -fives * 7 / 3;
    int32_t bits = (dividend_bits > divisor_bits ? dividend_bits : divisor_bits) + 4;
    size_t mark = spare_mark();
    Big dividend;
    Big divisor;
    int64_t result = 0;
    if (big_allocate(&dividend, bits) && big_allocate(&divisor, bits)) {
        for (int32_t i = number->first_digit, left = number->digit_count; left > 0; i++) {
            if (units_at(&number->text, i) == '.')
                continue;
            big_multiply_add(dividend, number->radix, digit_value(units_at(&number->text, i)));
            left--;
        }
        divisor.words[0] = 1;
        big_scale(dividend, 0, fives);
        big_scale(divisor, 0, -fives);
        result = round_quotient(dividend, divisor, number->exponent, number->drops_digits, format);
    }
    spare_release(mark);
    return result;
}

int64_t native_java_lang_Decimals_parseTrimmed(String *text, bool is_float) {
    FloatFormat format = float_format(is_float);
    Number number = {.text = units_of(text), .radix = 10};
    int64_t sign = (int64_t)((uint64_t)(peek(&number) == '-') << format.sign_bit);
    skip(&number, "+-");
    if (rest_is(&number, "NaN"))
        return infinity(&format) | INT64_C(1) << (format.fraction_bits - 1);
    if (rest_is(&number, "Infinity"))
        return sign | infinity(&format);
    int32_t start = number.position;
    if (skip(&number, "0") && skip(&number, "xX"))
        number.radix = 16;
    else
        number.position = start;
    if (!scan_significand(&number) || !scan_exponent(&number))
        return MALFORMED;
    skip(&number, "fFdD");
    return number.position == number.text.length ? sign | convert(&number, &format) : MALFORMED;
}
