/* The usual case of Integer.parseInt and its like. java.lang.Radix does the rest. */
#include "natives.h"
#include "vm/model/string_units.h"

enum { NOT_PLAIN = INT32_MIN, LARGEST_RADIX = 16 };

int32_t native_java_lang_Radix_parsePlain(String *text, int32_t radix) {
    if (text == NULL || !string_is_latin1(text) || radix < 2 || radix > LARGEST_RADIX ||
        text->value->length == 0)
        return NOT_PLAIN;
    const uint8_t *at = array_data(text->value);
    const uint8_t *end = at + text->value->length;
    bool negative = *at == '-';
    if (negative && ++at == end)
        return NOT_PLAIN;
    uint32_t sum = 0;
    do {
        uint32_t digit = *at++ - '0';
        if (digit > 9) {
            uint32_t letter = (at[-1] | ('a' - 'A')) - 'a';
            digit = letter < LARGEST_RADIX ? letter + 10 : LARGEST_RADIX;
        }
        /* Below this bound, one more digit cannot wrap. */
        if (digit >= (uint32_t)radix || sum > UINT32_MAX / LARGEST_RADIX)
            return NOT_PLAIN;
        sum = sum * (uint32_t)radix + digit;
    } while (at != end);
    return sum > INT32_MAX ? NOT_PLAIN : negative ? -(int32_t)sum : (int32_t)sum;
}
