/*
 * What the natives of String and StringBuilder share. Units lie in a byte[] of Latin-1 or in a char[].
 * Ranges are trusted. Whatever allocates may fail, with an action pending (vm/runtime/thread/pending.h).
 */
#pragma once

#include "vm/runtime/strings/strings.h"

/* Room for a long in binary, with its sign. */
enum { UNITS_MAX_DIGITS = 65 };

/* The smallest core has the least flash. */
#if defined(__thumb2__)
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

/* A copy in the narrowest array that holds it. */
Array *units_pack(const Units *units);

/* A string that owns the array. A NULL array gives NULL. */
String *units_wrap(Array *value);

/* Whether `part` occurs at the index, where it must fit. */
bool units_match(const Units *text, int32_t index, const Units *part);

/* String.indexOf if the step is 1, and lastIndexOf if it is -1. */
int32_t units_find(const Units *text, const Units *part, int32_t from, int32_t step);

/* Each writes digits that end just before `end`. The first needs no 64-bit division. */
Units units_of_int(int32_t value, uint8_t *end);
Units units_of_long(int64_t value, uint32_t radix, bool is_signed, uint8_t *end);
