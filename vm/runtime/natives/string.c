/* java.lang.String. One in flash is read-only, and has its hash already. */
#include "natives.h"
#include "vm/runtime/natives/unicode.h"
#include "vm/runtime/natives/units.h"
#include "vm/runtime/thread/pending.h"

static bool is_present(const String *string) {
    return string != NULL || pending_throw(KNOWN_NULL_POINTER, NULL);
}

int32_t native_java_lang_String_length(String *self) {
    return self->value->length;
}

uint16_t native_java_lang_String_charAt(String *self, int32_t index) {
    if ((uint32_t)index < (uint32_t)self->value->length)
        return string_unit(self, index);
    return pending_throw(KNOWN_STRING_INDEX, "String index out of range: %d", index);
}

bool native_java_lang_String_equals(String *self, Object *other) {
    return other == &self->object || (other != NULL && object_class(other) == known_classes[KNOWN_STRING] &&
                                      string_equal(self, (String *)other));
}

int32_t native_java_lang_String_hashCode(String *self) {
    if (self->hash == 0) {
        int32_t hash = string_hash(self);
        if (hash != 0)
            self->hash = hash;
    }
    return self->hash;
}

int32_t native_java_lang_String_compareTo(String *self, String *other) {
    if (!is_present(other))
        return 0;
    Units left = units_of(self);
    Units right = units_of(other);
    for (int32_t i = 0; i < left.length && i < right.length; i++)
        if (units_at(&left, i) != units_at(&right, i))
            return units_at(&left, i) - units_at(&right, i);
    return left.length - right.length;
}

String *native_java_lang_String_intern(String *self) {
    return string_intern(self);
}

String *native_java_lang_String_concat(String *self, String *other) {
    if (!is_present(other) || other->value->length == 0)
        return self;
    Units left = units_of(self);
    Units right = units_of(other);
    Array *value = units_allocate(left.wide || right.wide, left.length + right.length);
    if (value != NULL) {
        units_store(value, 0, &left);
        units_store(value, left.length, &right);
    }
    return units_wrap(value);
}

String *native_java_lang_String_slice(String *self, int32_t start, int32_t end) {
    int32_t length = self->value->length;
    if (start < 0 || start > end || end > length) {
        pending_throw(KNOWN_STRING_INDEX, "begin %d, end %d, length %d", start, end, length);
        return NULL;
    }
    Units units = units_range(self->value, start, end);
    return units.length == length ? self : units_wrap(units_pack(&units));
}

bool native_java_lang_String_hasRegion(String *self, int32_t offset, String *other, int32_t other_offset,
                                       int32_t length) {
    if (!is_present(other) || offset < 0 || other_offset < 0 || length > self->value->length - offset ||
        length > other->value->length - other_offset)
        return false;
    if (length <= 0)
        return true;
    Units text = units_of(self);
    Units part = units_range(other->value, other_offset, other_offset + length);
    return units_match(&text, offset, &part);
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
    for (int32_t i = 0, j = 0; i < left.length && j < right.length;) {
        int32_t difference = next_folded(&left, &i) - next_folded(&right, &j);
        if (difference != 0)
            return difference;
    }
    return left.length - right.length;
}

int32_t native_java_lang_String_find(String *self, String *wanted, int32_t from, int32_t step) {
    if (!is_present(wanted))
        return 0;
    Units text = units_of(self);
    Units part = units_of(wanted);
    return units_find(&text, &part, from, step);
}

int32_t native_java_lang_String_findCodePoint(String *self, int32_t code_point, int32_t from, int32_t step) {
    if (code_point < 0 || code_point > UNICODE_LAST)
        return -1;
    const uint8_t *first = array_data(self->value);
    if (step > 0 && (uint32_t)from < (uint32_t)self->value->length && string_is_latin1(self)) {
        const uint8_t *at = first + from;
        const uint8_t *end = first + self->value->length;
        do
            if (*at++ == code_point)
                return (int32_t)(at - first) - 1;
        while (at != end);
        return -1;
    }
    uint16_t pair[2] = {(uint16_t)code_point};
    if (code_point > UINT16_MAX) {
        pair[0] = (uint16_t)(0xd800 + ((code_point - 0x10000) >> 10));
        pair[1] = (uint16_t)(0xdc00 + (code_point & 0x3ff));
    }
    Units text = units_of(self);
    return units_find(&text, &(Units){pair, code_point > UINT16_MAX ? 2 : 1, true}, from, step);
}

String *native_java_lang_StringCase_convertAscii(String *string, bool upper) {
    Units units = units_of(string);
    uint32_t first = upper ? 'a' : 'A';
    bool changes = false;
    for (int32_t i = 0; i < units.length; i++) {
        if (units_at(&units, i) > INT8_MAX)
            return NULL;
        changes |= units_at(&units, i) - first < 26;
    }
    if (!changes)
        return string;
    Array *value = units_pack(&units);
    for (int32_t i = 0; value != NULL && i < units.length; i++) {
        uint8_t *unit = (uint8_t *)array_data(value) + i;
        if (*unit - first < 26)
            *unit ^= 'a' - 'A';
    }
    return units_wrap(value);
}
