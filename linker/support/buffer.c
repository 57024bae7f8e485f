#include "linker/support/buffer.h"

#include "linker/support/report.h"
#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *memory) {
    if (memory == NULL)
        report_fatal("out of memory");
    return memory;
}

void *memory_allocate(size_t size) {
    return checked(calloc(1, size == 0 ? 1 : size));
}

void *memory_resize(void *memory, size_t size) {
    return checked(realloc(memory, size == 0 ? 1 : size));
}

static char *format_list(const char *format, va_list arguments) {
    char *string = NULL;
    return checked(vasprintf(&string, format, arguments) < 0 ? NULL : string);
}

char *string_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_list(format, arguments);
    va_end(arguments);
    return string;
}

char *string_of_text(Text text) {
    char *string = memory_allocate((size_t)text.length + 1);
    if (text.length != 0)
        memcpy(string, text.bytes, text.length);
    return string;
}

bool string_starts_with(const char *string, const char *prefix) {
    return g_str_has_prefix(string, prefix);
}

bool string_ends_with(const char *string, const char *suffix) {
    return g_str_has_suffix(string, suffix);
}

char *string_replacing(const char *string, char from, char to) {
    return g_strdelimit(g_strdup(string), (char[]){from, '\0'}, to);
}

Text text_take_line(Text *rest) {
    uint32_t end = 0;
    while (end < rest->length && rest->bytes[end] != '\r' && rest->bytes[end] != '\n')
        end++;
    Text line = text_slice(*rest, 0, end);
    if (end < rest->length && rest->bytes[end] == '\r')
        end++;
    if (end < rest->length && rest->bytes[end] == '\n')
        end++;
    *rest = text_slice(*rest, end, rest->length);
    return line;
}

char *string_trimmed(char *string) {
    return g_strstrip(string);
}

/* Lengthens the buffer, and returns the new part. */
static uint8_t *extend(Buffer *buffer, size_t count) {
    size_t needed = buffer->length + count + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed + buffer->capacity;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
    }
    buffer->length += count;
    buffer->bytes[buffer->length] = 0;
    return buffer->bytes + buffer->length - count;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    uint8_t *added = extend(buffer, length);
    if (length != 0)
        memcpy(added, bytes, length);
}

void buffer_fill(Buffer *buffer, uint8_t byte, size_t count) {
    memset(extend(buffer, count), byte, count);
}

void buffer_align(Buffer *buffer, size_t alignment) {
    buffer_fill(buffer, 0, (alignment - buffer->length % alignment) % alignment);
}

void buffer_append_u32(Buffer *buffer, uint32_t value) {
    uint8_t *added = extend(buffer, 4);
    for (int i = 0; i < 4; i++)
        added[i] = (uint8_t)(value >> 8 * i);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_list(format, arguments);
    va_end(arguments);
    buffer_append(buffer, string, strlen(string));
    free(string);
}

void strings_add(Strings *strings, const char *string) {
    /* Room doubles whenever the count reaches a power of two. */
    if ((strings->count & (strings->count - 1)) == 0)
        strings->items = memory_resize(strings->items, (2 * strings->count + 2) * sizeof *strings->items);
    strings->items[strings->count++] = string;
    strings->items[strings->count] = NULL;
}

void strings_extend(Strings *strings, const Strings *more) {
    for (size_t i = 0; i < more->count; i++)
        strings_add(strings, more->items[i]);
}

void strings_add_each(Strings *strings, const char *const *items) {
    while (*items != NULL)
        strings_add(strings, *items++);
}

bool strings_contain(const Strings *strings, const char *string) {
    for (size_t i = 0; i < strings->count; i++)
        if (strcmp(strings->items[i], string) == 0)
            return true;
    return false;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(Strings *strings) {
    if (strings->count != 0)
        qsort(strings->items, strings->count, sizeof *strings->items, compare_strings);
}
