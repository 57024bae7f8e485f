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

uint32_t omitted_detail_key(const Class *class, int32_t member, DetailKind kind) {
    uint32_t key = mix(kind, class_name(class));
    if (member == MEMBER_CLASS_ITSELF)
        return key;
    const Field *field = member_field(class, member);
    if (field != NULL)
        return mix(key, class_symbol(class, field->name));
    return mix(mix(key, method_name(&class->methods[member])), method_descriptor(&class->methods[member]));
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
