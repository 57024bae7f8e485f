/*
 * Memory for the tools that run on the build machine. Running out of it is fatal, so nothing here fails.
 * The tools are short-lived, and leave most of what they allocate to the end of the process.
 */
#pragma once

#include "vm/model/text.h"
#include <stddef.h>

/* Zeroed. */
void *memory_allocate(size_t size);
void *memory_resize(void *memory, size_t size);

char *string_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *string_of_text(Text text);
bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with(const char *string, const char *suffix);

/* A copy with every `from` turned into `to`. */
char *string_replacing(const char *string, char from, char to);

/* Cuts the white space off both ends, in place. */
char *string_trimmed(char *string);

/* Takes the next line off `rest`. A line ends in CR LF, LF or CR. */
Text text_take_line(Text *rest);

static inline Text text_of_string(const char *string) {
    return (Text){(const uint8_t *)string, (uint32_t)strlen(string)};
}

/* Growing bytes. Zero is empty. A NUL follows the bytes once any were added. */
typedef struct {
    uint8_t *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_fill(Buffer *buffer, uint8_t byte, size_t count);
void buffer_align(Buffer *buffer, size_t alignment);

/* Little-endian. */
void buffer_append_u32(Buffer *buffer, uint32_t value);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes, (uint32_t)buffer->length};
}

/* A growing list of borrowed strings. Zero is empty. A NULL follows the items, so it serves as an argv. */
typedef struct {
    const char **items;
    size_t count;
} Strings;

void strings_add(Strings *strings, const char *string);
void strings_extend(Strings *strings, const Strings *more);

/* Adds each of the arguments. */
#define STRINGS_ADD(strings, ...) strings_add_each(strings, (const char *[]){__VA_ARGS__, NULL})
void strings_add_each(Strings *strings, const char *const *items);
bool strings_contain(const Strings *strings, const char *string);
void strings_sort(Strings *strings);
