/*
 * What the natives of String and StringBuilder share. Units lie in a byte[] of Latin-1 or in a char[].
 * Ranges are trusted. Whatever allocates may fail, with an action pending (vm/runtime/thread/pending.h).
 */
#pragma once

#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"

/* Room for a long in binary, with its sign. */
enum { UNITS_MAX_DIGITS = 65 };

/* For working on the four bytes of a word at once. */
#define UNITS_EACH_BYTE 0x01010101U
#define UNITS_TOP_BITS 0x80808080U

/* The smallest core may have the least flash. */
#if defined(__thumb2__) || !defined(__OPTIMIZE_SIZE__)
#define UNITS_INLINE static inline __attribute__((always_inline))
#else
#define UNITS_INLINE static inline
#endif

/* A borrowed run of units, in an array or in a C buffer. */
typedef struct {
    const void *data;
    int32_t length;
    bool wide;
} Units;

UNITS_INLINE bool units_are_wide(const Array *array) {
    return object_class(&array->object)->size == 2;
}

UNITS_INLINE Units units_range(const Array *array, int32_t start, int32_t end) {
    bool wide = units_are_wide(array);
    return (Units){(const uint8_t *)array_data(array) + (start << wide), end - start, wide};
}

UNITS_INLINE Units units_of(const String *string) {
    return units_range(string->value, 0, string->value->length);
}

UNITS_INLINE uint16_t units_at(const Units *units, int32_t index) {
    return units->wide ? ((const uint16_t *)units->data)[index] : ((const uint8_t *)units->data)[index];
}

/* Most runs are short, or differ at once, where memcmp would still be starting up. */
UNITS_INLINE bool units_same_bytes(const uint8_t *left, const uint8_t *right, int32_t size) {
    while (--size >= 0)
        if (left[size] != right[size])
            return false;
    return true;
}

static inline bool units_is_high_surrogate(uint32_t unit) {
    return unit >> 10 == 0xd800 >> 10;
}

static inline bool units_is_low_surrogate(uint32_t unit) {
    return unit >> 10 == 0xdc00 >> 10;
}

static inline uint32_t units_code_point(uint32_t high, uint32_t low) {
    return 0x10000 + ((high - 0xd800) << 10) + low - 0xdc00;
}

/* Whether some unit is beyond Latin-1. */
bool units_need_wide(const Units *units);

Array *units_allocate(bool wide, int32_t length);

/* Copies into the array, widening or narrowing. The two may overlap if they have one width. */
void units_store(Array *target, int32_t at, const Units *units);

/* A string with a copy of the units, in the narrowest array that holds them. */
String *units_to_string(const Units *units);

UNITS_INLINE String *units_cut(const Array *array, int32_t start, int32_t end) {
    if (!units_are_wide(array))
        return heap_new_latin1((const uint8_t *)array_data(array) + start, end - start);
    return units_to_string(&(Units){(const uint16_t *)array_data(array) + start, end - start, true});
}

/* A string of this many zeros, for the caller to fill. */
UNITS_INLINE String *units_allocate_string(bool wide, int32_t length) {
    return heap_new_string(known_classes[wide ? KNOWN_CHAR_ARRAY : KNOWN_BYTE_ARRAY], length);
}

/* Whether `part` occurs at the index, where it must fit. */
bool units_match(const Units *text, int32_t index, const Units *part);

/* The first index of a byte in a range that is not empty, or -1. `words` are the elements of a byte[]. */
int32_t units_find_byte(const uint32_t *words, uint32_t wanted, int32_t from, int32_t end);

/* String.indexOf if the step is 1, and lastIndexOf if it is -1. The text starts where its array does. */
int32_t units_find(const Units *text, const Units *part, int32_t from, int32_t step);

/* Each writes digits that end just before `end`. The first needs no 64-bit division. */
Units units_of_int(int32_t value, uint8_t *end);
Units units_of_long(int64_t value, uint32_t radix, bool is_signed, uint8_t *end);
