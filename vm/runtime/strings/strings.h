/* Making and reading java.lang.String objects from C. Those that allocate may fail
 * (vm/runtime/thread/pending.h). */
#pragma once

#include "vm/model/format.h"
#include "vm/model/known.h"
#include "vm/model/string_units.h"
#include <stdarg.h>

/* From well-formed modified UTF-8. */
String *string_from_text(Text text);

/* Takes the directives of pending_throw. */
String *string_from_format(const char *format, ...);
String *string_from_format_list(const char *format, va_list arguments);

/*
 * Makes a string of many pieces, with no buffer. Start with a zeroed one, and write the same pieces for as
 * long as string_writer_pass is true: one pass measures, and the next fills.
 */
typedef struct {
    FormatSink sink;
    String *string; /* The result, or at the end NULL with an action pending. */
    int32_t length;
    uint16_t all_bits;
} StringWriter;

bool string_writer_pass(StringWriter *writer);
void string_write(StringWriter *writer, const char *format, ...);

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
