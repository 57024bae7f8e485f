#include "linker/link/assembly.h"

#include <stdarg.h>
#include <stdio.h>

static Buffer text;
static Buffer loose_bytes; /* Plain data that has not been written out yet. */
static uint32_t position;
static uint32_t *account;

enum { BYTES_PER_LINE = 64, MAX_LINE = 4096 };

static void flush(void) {
    for (size_t start = 0; start < loose_bytes.length; start += BYTES_PER_LINE) {
        char line[BYTES_PER_LINE * 4 + 16];
        char *at = stpcpy(line, ".ascii \"");
        for (size_t i = start; i < loose_bytes.length && i < start + BYTES_PER_LINE; i++) {
            uint8_t byte = loose_bytes.bytes[i];
            if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') {
                *at++ = (char)byte;
            } else {
                *at++ = '\\';
                *at++ = (char)('0' + (byte >> 6));
                *at++ = (char)('0' + (byte >> 3 & 7));
                *at++ = (char)('0' + (byte & 7));
            }
        }
        buffer_append(&text, line, (size_t)(stpcpy(at, "\"\n") - line));
    }
    loose_bytes.length = 0;
}

void assembly_charge_extra(uint32_t bytes) {
    if (account != NULL) {
        *account += bytes;
    }
}

static void advance(size_t count) {
    position += (uint32_t)count;
    assembly_charge_extra((uint32_t)count);
}

static void write_line(const char *prefix, const char *format, va_list arguments) {
    char line[MAX_LINE];
    flush();
    (void)vsnprintf(line, sizeof line, format, arguments);
    buffer_printf(&text, "%s%s\n", prefix, line);
}

void assembly_begin(void) {
    text.length = loose_bytes.length = position = 0;
    account = NULL;
    /* Without a name here, the linker would record the temporary file's. */
    assembly_line(".file \"rom.s\"");
    assembly_line(".ifndef " ASSEMBLY_VARIANTS "\n.set " ASSEMBLY_VARIANTS ", 0\n.endif");
}

Text assembly_text(void) {
    flush();
    return buffer_text(&text);
}

uint32_t assembly_position(void) {
    return position;
}

void assembly_charge(uint32_t *counter) {
    account = counter;
}

void assembly_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("", format, arguments);
    va_end(arguments);
}

void assembly_global(const char *name) {
    assembly_line(".section .rodata.%s,\"a\"\n.balign 4\n.globl %s\n%s:", name, name, name);
}

void assembly_label(const char *part, const Item *item) {
    assembly_line(".L%s%u:", part, item->number);
}

void assembly_alias(const char *part, const Item *item, const Item *same) {
    assembly_line(".set .L%s%u, .L%s%u", part, item->number, part, same->number);
}

void assembly_align(void) {
    while (position % WORD_SIZE != 0) {
        assembly_byte(0);
    }
}

void assembly_bytes(const void *bytes, size_t count) {
    buffer_append(&loose_bytes, bytes, count);
    advance(count);
}

void assembly_byte(uint32_t value) {
    assembly_bytes(&(uint8_t){(uint8_t)value}, 1);
}

void assembly_half(uint32_t value) {
    assembly_byte(value);
    assembly_byte(value >> 8);
}

void assembly_word(uint32_t value) {
    assembly_half(value);
    assembly_half(value >> 16);
}

void assembly_variant(uint32_t plain, uint32_t variant) {
    assembly_line(".byte %u + %u * " ASSEMBLY_VARIANTS, plain, variant - plain);
    advance(1);
}

void assembly_address(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(".4byte ", format, arguments);
    va_end(arguments);
    advance(WORD_SIZE);
}

void assembly_call(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("bl ", format, arguments);
    va_end(arguments);
    advance(WORD_SIZE);
}

void assembly_pointer(const char *part, const Item *item) {
    if (item == NULL) {
        assembly_word(0);
    } else {
        assembly_address(".L%s%u", part, item->number);
    }
}
