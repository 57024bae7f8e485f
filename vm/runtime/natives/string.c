/* java.lang.String. One in flash is read-only, and has its hash already. */
#include "natives.h"
#include "vm/runtime/natives/unicode.h"
#include "vm/runtime/natives/units.h"
#include "vm/runtime/thread/pending.h"

enum { CASE_BIT = 'a' - 'A', LETTERS = 26 };

int32_t native_java_lang_String_length(String *self) {
    return self->value->length;
}

uint16_t native_java_lang_String_charAt(String *self, int32_t index) {
    if ((uint32_t)index < (uint32_t)self->value->length)
        return string_unit(self, index);
    return pending_throw(KNOWN_STRING_INDEX, "String index out of range: %d", index);
}

bool native_java_lang_String_equals(String *self, Object *other) {
    return other == &self->object ||
           (other != NULL && object_same_class(other, &self->object) && string_equal(self, (String *)other));
}

int32_t native_java_lang_String_hashCode(String *self) {
    if (self->hash == 0) {
        int32_t hash = string_hash(self);
        if (hash != 0)
            self->hash = hash;
    }
    return self->hash;
}

static __attribute__((noinline)) int32_t compare_any(const Array *first, const Array *second) {
    Units left = units_range(first, 0, first->length);
    Units right = units_range(second, 0, second->length);
    for (int32_t i = 0; i < left.length && i < right.length; i++)
        if (units_at(&left, i) != units_at(&right, i))
            return units_at(&left, i) - units_at(&right, i);
    return left.length - right.length;
}

int32_t native_java_lang_String_compareTo(String *self, String *other) {
    if (other == NULL)
        return pending_throw(KNOWN_NULL_POINTER, NULL);
    const Array *first = self->value;
    const Array *second = other->value;
    if (!object_same_class(&first->object, &second->object) || units_are_wide(first))
        return compare_any(first, second);
    int32_t shared = first->length < second->length ? first->length : second->length;
    int32_t i = 0;
    while (shared - i >= WORD_SIZE &&
           first->data[(uint32_t)i / WORD_SIZE] == second->data[(uint32_t)i / WORD_SIZE])
        i += WORD_SIZE;
    for (; i < shared; i++) {
        int32_t difference = ((const uint8_t *)first->data)[i] - ((const uint8_t *)second->data)[i];
        if (difference != 0)
            return difference;
    }
    return first->length - second->length;
}

String *native_java_lang_String_intern(String *self) {
    return string_intern(self);
}

String *native_java_lang_String_concat(String *self, String *other) {
    if (other == NULL)
        pending_throw(KNOWN_NULL_POINTER, NULL);
    if (other == NULL || other->value->length == 0)
        return self;
    Units left = units_of(self);
    Units right = units_of(other);
    String *both = units_allocate_string(left.wide || right.wide, left.length + right.length);
    if (both != NULL) {
        units_store(both->value, 0, &left);
        units_store(both->value, left.length, &right);
    }
    return both;
}

String *native_java_lang_String_substring__II(String *self, int32_t start, int32_t end) {
    int32_t length = self->value->length;
    if ((uint32_t)end > (uint32_t)length || (uint32_t)start > (uint32_t)end) {
        pending_throw(KNOWN_STRING_INDEX, "begin %d, end %d, length %d", start, end, length);
        return NULL;
    }
    return end - start == length ? self : units_cut(self->value, start, end);
}

String *native_java_lang_String_substring__I(String *self, int32_t start) {
    return native_java_lang_String_substring__II(self, start, self->value->length);
}

String *native_java_lang_String_trim(String *self) {
    Units units = units_of(self);
    int32_t start = 0;
    int32_t end = units.length;
    while (start < end && units_at(&units, start) <= ' ')
        start++;
    while (start < end && units_at(&units, end - 1) <= ' ')
        end--;
    return end - start == units.length ? self : units_cut(self->value, start, end);
}

bool native_java_lang_String_hasRegion(String *self, int32_t offset, Object *units, int32_t other_offset,
                                       int32_t length) {
    const Array *other = (const Array *)units;
    if (offset < 0 || other_offset < 0 || length > self->value->length - offset ||
        length > other->length - other_offset)
        return false;
    if (length <= 0)
        return true;
    Units text = units_of(self);
    Units part = units_range(other, other_offset, other_offset + length);
    return units_match(&text, offset, &part);
}

static __attribute__((noinline)) bool has_at_any(const Array *value, const Array *other, int32_t offset) {
    Units text = units_range(value, 0, value->length);
    Units part = units_range(other, 0, other->length);
    return units_match(&text, offset, &part);
}

bool native_java_lang_String_hasAt(String *self, Object *units, int32_t offset) {
    const Array *value = self->value;
    const Array *part = (const Array *)units;
    if (offset < 0 || part->length > value->length - offset)
        return false;
    if (!object_same_class(&value->object, &part->object) || units_are_wide(value))
        return has_at_any(value, part, offset);
    return units_same_bytes((const uint8_t *)value->data + offset, array_data(part), part->length);
}

static int32_t next_folded(const Units *units, int32_t *index) {
    uint32_t c = units_at(units, (*index)++);
    if (units_is_high_surrogate(c) && *index < units->length &&
        units_is_low_surrogate(units_at(units, *index)))
        c = units_code_point(c, units_at(units, (*index)++));
    return unicode_to_lower(unicode_to_upper((int32_t)c));
}

int32_t native_java_lang_String_compareFolded(String *self, int32_t start, int32_t end, String *other,
                                              int32_t other_start, int32_t other_end) {
    Units left = units_range(self->value, start, end);
    Units right = units_range(other->value, other_start, other_end);
    int32_t same = 0;
    if (!left.wide && !right.wide) {
        /* Skips what is equal, or the same letter of ASCII. */
        for (int32_t shared = left.length < right.length ? left.length : right.length; same < shared;
             same++) {
            uint32_t first = ((const uint8_t *)left.data)[same];
            uint32_t differs = first ^ ((const uint8_t *)right.data)[same];
            if (differs != 0 && (differs != CASE_BIT || (first | CASE_BIT) - 'a' >= LETTERS))
                break;
        }
    }
    for (int32_t i = same, j = same; i < left.length && j < right.length;) {
        int32_t difference = next_folded(&left, &i) - next_folded(&right, &j);
        if (difference != 0)
            return difference;
    }
    return left.length - right.length;
}

int32_t native_java_lang_String_find(String *self, Object *units, int32_t from, int32_t step) {
    Units text = units_of(self);
    Units part = units_range((const Array *)units, 0, ((const Array *)units)->length);
    return units_find(&text, &part, from, step);
}

static __attribute__((noinline)) int32_t find_code_point(const String *string, int32_t code_point,
                                                         int32_t from, int32_t step) {
    if (code_point < 0 || code_point > UNICODE_LAST)
        return -1;
    uint16_t pair[2] = {(uint16_t)code_point};
    if (code_point > UINT16_MAX) {
        pair[0] = (uint16_t)(0xd800 + ((code_point - 0x10000) >> 10));
        pair[1] = (uint16_t)(0xdc00 + (code_point & 0x3ff));
    }
    Units text = units_of(string);
    return units_find(&text, &(Units){pair, code_point > UINT16_MAX ? 2 : 1, true}, from, step);
}

int32_t native_java_lang_String_indexOf__II(String *self, int32_t code_point, int32_t from) {
    const Array *value = self->value;
    if ((uint32_t)code_point > UINT8_MAX || (uint32_t)from >= (uint32_t)value->length ||
        units_are_wide(value))
        return find_code_point(self, code_point, from, 1);
    return units_find_byte(value->data, (uint32_t)code_point, from, value->length);
}

int32_t native_java_lang_String_indexOf__I(String *self, int32_t code_point) {
    return native_java_lang_String_indexOf__II(self, code_point, 0);
}

int32_t native_java_lang_String_lastIndexOf(String *self, int32_t code_point, int32_t from) {
    if (!string_is_latin1(self))
        return find_code_point(self, code_point, from, -1);
    const uint8_t *bytes = array_data(self->value);
    int32_t index = from < 0 ? 0 : from < self->value->length ? from + 1 : self->value->length;
    do
        index--;
    while (index >= 0 && bytes[index] != code_point);
    return index;
}

int32_t native_java_lang_StringSplitter_count(String *text, int32_t separator, int32_t end, int32_t limit) {
    int32_t count = 1;
    for (int32_t at = -1; count != limit; count++) {
        at = native_java_lang_String_indexOf__II(text, separator, at + 1);
        if ((uint32_t)at >= (uint32_t)end)
            break;
    }
    return count;
}

/* When it runs again after a collection, it keeps the parts that it has made. */
void native_java_lang_StringSplitter_cut(String *text, int32_t separator, int32_t end, Array *parts) {
    String **part = array_data(parts);
    for (int32_t start = 0, left = parts->length; left > 0; left--, part++) {
        int32_t stop = left == 1 ? end : native_java_lang_String_indexOf__II(text, separator, start);
        if (*part == NULL) {
            String *made = native_java_lang_String_substring__II(text, start, stop);
            if (made == NULL)
                return;
            object_store(part, made);
        }
        start = stop + 1;
    }
}

/* The top bit of each byte of ASCII that is one of the letters from `first` on. No sum leaves its byte. */
static inline __attribute__((always_inline)) uint32_t letters_in(uint32_t word, uint32_t first) {
    uint32_t from_first = word + (0x80 - first) * UNITS_EACH_BYTE;
    return from_first & ~(from_first - LETTERS * UNITS_EACH_BYTE) & UNITS_TOP_BITS;
}

String *native_java_lang_StringCase_convertAscii(String *string, bool upper) {
    if (!string_is_latin1(string))
        return NULL;
    const uint32_t *words = string->value->data;
    int32_t length = string->value->length;
    uint32_t first = upper ? 'a' : 'A';
    uint32_t all_bits = 0;
    uint32_t letters = 0;
    int32_t count = 0;
    for (int32_t left = length; left > 0; left -= WORD_SIZE) {
        uint32_t word = words[count++];
        if (left < WORD_SIZE)
            word <<= 8 * (WORD_SIZE - left);
        all_bits |= word;
        letters |= letters_in(word, first);
    }
    if (all_bits & UNITS_TOP_BITS)
        return NULL;
    if (letters == 0)
        return string;
    String *converted = units_allocate_string(false, length);
    while (converted != NULL && --count >= 0)
        converted->value->data[count] = words[count] ^ letters_in(words[count], first) / (0x80 / CASE_BIT);
    return converted;
}
