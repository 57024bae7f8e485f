/* Making and reading java.lang.String objects from C. Those that allocate may fail
 * (vm/runtime/thread/pending.h). */
#pragma once

#include "vm/model/known.h"
#include "vm/model/string_units.h"
#include <stdarg.h>

/* From well-formed modified UTF-8. */
String *string_from_text(Text text);

/* Takes the directives of pending_throw. */
String *string_from_format(const char *format, ...);
String *string_from_format_list(const char *format, va_list arguments);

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
