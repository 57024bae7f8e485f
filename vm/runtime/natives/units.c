#include "vm/runtime/natives/units.h"

#include "natives.h"

bool units_need_wide(const Units *units) {
    for (int32_t i = 0; units->wide && i < units->length; i++)
        if (((const uint16_t *)units->data)[i] > UINT8_MAX)
            return true;
    return false;
}

Array *units_allocate(bool wide, int32_t length) {
    return heap_new_array(known_classes[wide ? KNOWN_CHAR_ARRAY : KNOWN_BYTE_ARRAY], length);
}

void units_store(Array *target, int32_t at, const Units *units) {
    bool wide = units_are_wide(target);
    void *start = (uint8_t *)array_data(target) + (at << wide);
    int32_t length = units->length;
    if (wide == units->wide) {
        memmove(start, units->data, (size_t)length << wide);
    } else if (wide) {
        const uint8_t *source = units->data;
        for (int32_t i = 0; i < length; i++)
            ((uint16_t *)start)[i] = source[i];
    } else {
        const uint16_t *source = units->data;
        for (int32_t i = 0; i < length; i++)
            ((uint8_t *)start)[i] = (uint8_t)source[i];
    }
}

String *units_to_string(const Units *units) {
    String *string = units_allocate_string(units_need_wide(units), units->length);
    if (string != NULL)
        units_store(string->value, 0, units);
    return string;
}

bool units_match(const Units *text, int32_t index, const Units *part) {
    if (text->wide == part->wide)
        return units_same_bytes((const uint8_t *)text->data + (index << text->wide), part->data,
                                part->length << part->wide);
    for (int32_t i = 0; i < part->length; i++)
        if (units_at(text, index + i) != units_at(part, i))
            return false;
    return true;
}

/*
 * After the exclusive or, a match is a zero byte. Subtracting one from each byte sets the top bit of the
 * first zero, and of no byte before it that had that bit clear. Bytes before `from` are made to differ.
 */
int32_t units_find_byte(const uint32_t *words, uint32_t wanted, int32_t from, int32_t end) {
    uint32_t pattern = wanted * UNITS_EACH_BYTE;
    int32_t index = from & -WORD_SIZE;
    uint32_t word =
        (*(const uint32_t *)((const uint8_t *)words + index) ^ pattern) | ~(UINT32_MAX << 8 * (from - index));
    uint32_t zeros;
    while ((zeros = (word - UNITS_EACH_BYTE) & ~word & UNITS_TOP_BITS) == 0) {
        index += WORD_SIZE;
        if (index >= end)
            return -1;
        word = *(const uint32_t *)((const uint8_t *)words + index) ^ pattern;
    }
    if (zeros << 16 == 0) {
        index += 2;
        zeros >>= 16;
    }
    if (zeros << 24 == 0)
        index++;
    return index < end ? index : -1;
}

int32_t units_find(const Units *text, const Units *part, int32_t from, int32_t step) {
    int32_t last = text->length - part->length;
    if (step > 0 && from < 0)
        from = 0;
    if (from > last && (step < 0 || part->length == 0))
        from = last;
    if (part->length == 0)
        return from < 0 ? -1 : from;
    uint16_t first = units_at(part, 0);
    Units searched = *text;
    bool can_skip = step > 0 && !searched.wide && first <= UINT8_MAX;
    for (int32_t i = from; last >= 0 && (uint32_t)i <= (uint32_t)last; i += step) {
        if (can_skip && (i = units_find_byte(searched.data, first, i, last + 1)) < 0)
            break;
        if (units_at(&searched, i) == first && units_match(text, i, part))
            return i;
    }
    return -1;
}

static Units finish_number(uint8_t *start, const uint8_t *end, bool negative) {
    if (negative)
        *--start = '-';
    return (Units){start, (int32_t)(end - start), false};
}

static uint8_t digit_character(uint32_t digit) {
    return (uint8_t)(digit < 10 ? '0' + digit : 'a' + digit - 10);
}

static inline uint32_t tenth_of(uint32_t value) {
#if defined(__thumb__) && !defined(__thumb2__)
    /* This core cannot divide. The shifts sum the binary fraction of 0.8, which leaves one too few at most.
     */
    uint32_t tenth = (value >> 1) + (value >> 2);
    tenth += tenth >> 4;
    tenth += tenth >> 8;
    tenth = (tenth + (tenth >> 16)) >> 3;
    return tenth + (value - 10 * tenth > 9);
#else
    return value / 10;
#endif
}

static uint8_t *prepend_decimal(uint8_t *start, uint32_t value) {
    do {
        uint32_t rest = tenth_of(value);
        *--start = (uint8_t)('0' + value - 10 * rest);
        value = rest;
    } while (value != 0);
    return start;
}

static uint8_t *prepend_digits(uint8_t *start, uint32_t value, uint32_t radix) {
    if (radix == 10)
        return prepend_decimal(start, value);
    do {
        *--start = digit_character(value % radix);
        value /= radix;
    } while (value != 0);
    return start;
}

Units units_of_int(int32_t value, uint8_t *end) {
    return finish_number(prepend_decimal(end, value < 0 ? -(uint32_t)value : (uint32_t)value), end,
                         value < 0);
}

Units units_of_long(int64_t value, uint32_t radix, bool is_signed, uint8_t *end) {
    bool negative = is_signed && value < 0;
    uint64_t magnitude = negative ? -(uint64_t)value : (uint64_t)value;
    uint8_t *start = end;
    for (; magnitude > UINT32_MAX; magnitude /= radix)
        *--start = digit_character((uint32_t)(magnitude % radix));
    return finish_number(prepend_digits(start, (uint32_t)magnitude, radix), end, negative);
}

Object *native_java_lang_Units_slice(Object *array, int32_t start, int32_t end) {
    Units units = units_range((Array *)array, start, end);
    Array *copy = units_allocate(units_need_wide(&units), units.length);
    if (copy != NULL)
        units_store(copy, 0, &units);
    return (Object *)copy;
}

void native_java_lang_Units_copy(Object *array, int32_t start, int32_t end, Object *target, int32_t at) {
    Units units = units_range((Array *)array, start, end);
    units_store((Array *)target, at, &units);
}

String *native_java_lang_Units_ofInt(int32_t value) {
    uint8_t buffer[sizeof "-2147483648"];
    Units units = units_of_int(value, buffer + sizeof buffer);
    return heap_new_latin1(units.data, units.length);
}

static uint32_t radix_or_ten(int32_t radix) {
    return radix < 2 || radix > 36 ? 10 : (uint32_t)radix;
}

String *native_java_lang_Radix_printInt(int32_t value, int32_t radix, bool is_signed) {
    uint8_t buffer[1 + 32];
    uint8_t *end = buffer + sizeof buffer;
    bool negative = is_signed && value < 0;
    uint32_t magnitude = negative ? -(uint32_t)value : (uint32_t)value;
    Units units = finish_number(prepend_digits(end, magnitude, radix_or_ten(radix)), end, negative);
    return heap_new_latin1(units.data, units.length);
}

String *native_java_lang_Radix_print(int64_t value, int32_t radix, bool is_signed) {
    uint8_t buffer[UNITS_MAX_DIGITS];
    Units units = units_of_long(value, radix_or_ten(radix), is_signed, buffer + sizeof buffer);
    return heap_new_latin1(units.data, units.length);
}

String *native_java_lang_Units_ofLong(int64_t value) {
    return native_java_lang_Radix_print(value, 10, true);
}

String *native_java_lang_Units_ofChar(uint16_t value) {
    return units_to_string(&(Units){&value, 1, true});
}

String *native_barebean_internal_Encoding_decodeAscii(Array *array, int32_t at, int32_t length) {
    if (array == NULL || (at | length) < 0 || length > array->length - at)
        return NULL;
    const uint8_t *bytes = (const uint8_t *)array_data(array) + at;
    for (int32_t i = length; --i >= 0;)
        if (bytes[i] > INT8_MAX)
            return NULL;
    return heap_new_latin1(bytes, length);
}

int32_t native_barebean_internal_Encoding_copyAscii(Object *text, int32_t start, int32_t end, Array *target,
                                                    int32_t at) {
    bool is_string = object_class(text) == known_classes[KNOWN_STRING];
    Units units = units_range(is_string ? ((String *)text)->value : (Array *)text, start, end);
    uint8_t *bytes = (uint8_t *)array_data(target) + at;
    int32_t most = units.length < target->length - at ? units.length : target->length - at;
    int32_t count = 0;
    for (uint16_t unit; count < most && (unit = units_at(&units, count)) <= INT8_MAX; count++)
        bytes[count] = (uint8_t)unit;
    return count;
}
