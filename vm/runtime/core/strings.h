/* Making and reading java.lang.String objects from C. Those that allocate may fail (vm/model/pending.h). */
#pragma once

#include "vm/model/known.h"
#include <stdarg.h>

/* From well-formed modified UTF-8. */
String *string_from_text(Text text);

/* Takes the directives of pending_throw. */
String *string_format(const char *format, ...);
String *string_format_list(const char *format, va_list arguments);

/* The string in modified UTF-8, in a fresh byte[] that lasts until the instruction ends. */
bool string_to_text(const String *string, Text *text);

/* The one instance with this content: a literal in flash, an earlier interned string, or this one. */
String *string_intern(String *string);

/* For the collector: a hash table of weak references, in an int[], or NULL. */
extern Array *string_intern_table;

/* What the collector leaves in that table in place of a dead string. */
#define STRING_REMOVED ((String *)sizeof(Object))

/* String.hashCode, without storing it. */
int32_t string_hash(const String *string);
bool string_equal(const String *left, const String *right);

static inline bool string_is_latin1(const String *string) {
    return object_class(&string->value->object)->size == 1;
}

static inline uint16_t string_unit(const String *string, int32_t index) {
    const void *units = array_data(string->value);
    return string_is_latin1(string) ? ((const uint8_t *)units)[index] : ((const uint16_t *)units)[index];
}
