#include "vm/model/omitted.h"

enum { VISIBILITY_BITS = 3 };

/* FNV-1a. Names that differ in two letters often share a text_hash. */
static uint32_t mix(uint32_t hash, Text text) {
    for (uint32_t i = 0; i < text.length; i++)
        hash = (hash ^ text.bytes[i]) * 16777619U;
    return hash;
}

uint32_t omitted_key(Text subject, Text what) {
    return mix(mix(2166136261U, subject), what) & ~(uint32_t)VISIBILITY_BITS;
}

Visibility omitted_search(Text table, uint32_t key) {
    uint32_t low = 0;
    uint32_t high = table.length / WORD_SIZE;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        uint32_t entry = text_word(table.bytes + (size_t)middle * WORD_SIZE);
        if ((entry ^ key) <= VISIBILITY_BITS)
            return entry & VISIBILITY_BITS;
        if (key < entry)
            high = middle;
        else
            low = middle + 1;
    }
    return VISIBLE_NOWHERE;
}
