#include "vm/model/text.h"

/* Backwards, because names tend to share their beginnings. */
bool text_same_bytes(const uint8_t *left, const uint8_t *right, uint32_t length) {
    if (left == right)
        return true;
    while (TEXT_READS_WORDS && length >= sizeof(uint32_t)) {
        length -= sizeof(uint32_t);
        if (text_word(left + length) != text_word(right + length))
            return false;
    }
    while (length-- > 0)
        if (left[length] != right[length])
            return false;
    return true;
}

int text_compare(Text left, Text right) {
    uint32_t common = left.length < right.length ? left.length : right.length;
    for (uint32_t i = 0; i < common; i++)
        if (left.bytes[i] != right.bytes[i])
            return left.bytes[i] - right.bytes[i];
    return (left.length > right.length) - (left.length < right.length);
}

uint32_t text_hash(Text text) {
    uint32_t hash = 0;
    const uint8_t *at = text.bytes;
    const uint8_t *end = at + text.length;
    for (; end - at >= 4; at += 4)
        hash = (((hash * 31 + at[0]) * 31 + at[1]) * 31 + at[2]) * 31 + at[3];
    while (at != end)
        hash = hash * 31 + *at++;
    return hash;
}

uint16_t text_next_unit(const uint8_t **cursor) {
    const uint8_t *at = *cursor;
    uint32_t unit = *at++;
    if (unit >= 0xE0) {
        unit = (unit & 0x0F) << 12 | (at[0] & 0x3FU) << 6 | (at[1] & 0x3FU);
        at += 2;
    } else if (unit >= 0xC0) {
        unit = (unit & 0x1F) << 6 | (*at++ & 0x3FU);
    }
    *cursor = at;
    return (uint16_t)unit;
}

uint32_t text_encode_unit(uint32_t unit, uint8_t *to) {
    uint32_t size = unit - 1 < 0x7F ? 1 : unit < 0x800 ? 2 : 3;
    for (uint32_t i = size; --i > 0; unit >>= 6)
        to[i] = 0x80 | (unit & 0x3F);
    to[0] = (uint8_t)(size == 1 ? unit : size == 2 ? 0xC0 | unit : 0xE0 | unit);
    return size;
}
