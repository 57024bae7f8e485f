/* A borrowed run of bytes: a name, a descriptor (both in modified UTF-8) or a whole file. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    uint32_t length;
} Text;

#define TEXT(literal) ((Text){(const uint8_t *)(literal), sizeof(literal) - 1})

/* Whether four bytes at any address are one load. A Cortex-M0 has no such load. */
#if defined(__arm__) && !defined(__ARM_FEATURE_UNALIGNED)
enum { TEXT_READS_WORDS = false };
#else
enum { TEXT_READS_WORDS = true };
#endif

/* Shortcuts that only save time are left out of what is compiled for size. */
#ifdef __OPTIMIZE_SIZE__
enum { TAKES_SHORTCUTS = false };
#else
enum { TAKES_SHORTCUTS = true };
#endif

static inline __attribute__((always_inline)) uint32_t text_word(const uint8_t *at) {
    uint32_t word;
    __builtin_memcpy(&word, at, sizeof word);
    return word;
}

bool text_same_bytes(const uint8_t *left, const uint8_t *right, uint32_t length);

static inline __attribute__((always_inline)) bool text_equal(Text left, Text right) {
    return left.length == right.length && text_same_bytes(left.bytes, right.bytes, right.length);
}

/* Orders by unsigned bytes, a prefix first. Sorted tables in flash use this order. */
int text_compare(Text left, Text right);

uint32_t text_hash(Text text);

/* Decodes one UTF-16 unit of well-formed modified UTF-8, and advances the cursor. */
uint16_t text_next_unit(const uint8_t **cursor);

/* The reverse. Returns how many bytes it wrote, at most three. */
uint32_t text_encode_unit(uint32_t unit, uint8_t *to);

static inline Text text_slice(Text text, uint32_t start, uint32_t end) {
    return (Text){text.bytes + start, end - start};
}

static inline bool text_starts_with(Text text, Text prefix) {
    return text.length >= prefix.length && text_equal(text_slice(text, 0, prefix.length), prefix);
}
