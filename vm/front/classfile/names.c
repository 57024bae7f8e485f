#include "vm/front/classfile/names.h"

#include "vm/front/classfile/classfile.h"
#include "vm/model/descriptor.h"

static bool is_continuation(uint8_t byte) {
    return (byte & 0xC0) == 0x80;
}

bool names_is_modified_utf8(Text text, uint16_t version) {
    const uint8_t *end = text.bytes + text.length;
    const uint8_t *at = text.bytes;
    /* Subtracting turns a zero, too, into a byte with its top bit set. */
    while (TEXT_READS_WORDS && end - at >= 4 &&
           !((text_word(at) | (text_word(at) - 0x01010101U)) & 0x80808080U))
        at += 4;
    while (at != end) {
        uint8_t lead = *at++;
        if ((int8_t)lead > 0)
            continue;
        if (lead < 0xC0 || lead >= 0xF0 || at == end || !is_continuation(*at))
            return false;
        uint8_t second = *at++;
        bool is_shortest = lead >= 0xC2 || (lead == 0xC0 && second == 0x80);
        if (lead >= 0xE0) {
            if (at == end || !is_continuation(*at++))
                return false;
            is_shortest = lead > 0xE0 || second >= 0xA0;
        }
        if (!is_shortest && version >= VERSION_JAVA_4)
            return false;
    }
    return true;
}

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_letter(uint32_t byte) {
    return (byte | ('a' - 'A')) - 'a' <= 'z' - 'a';
}

/* Beside the letters. */
static bool is_identifier_part(uint8_t byte) {
    return is_digit(byte) || byte == '_' || byte == '$' || byte >= 0x80;
}

/* Where the name at `at` stops, or NULL if it or one of its parts is empty. */
static const uint8_t *skip_name(const uint8_t *at, const uint8_t *end, uint16_t version, bool has_parts) {
    bool is_old = version < VERSION_JAVA_5;
    if (is_old && at != end && is_digit(*at))
        return NULL;
    const uint8_t *part = at;
    for (; at != end; at++) {
        uint8_t byte = *at;
        if (is_letter(byte))
            continue;
        if (byte == '/') {
            if (!has_parts || at == part)
                return NULL;
            part = at + 1;
        } else if (is_old ? !is_identifier_part(byte) : byte == '.' || byte == ';' || byte == '[') {
            break;
        }
    }
    return at == part ? NULL : at;
}

#define LETTER_BIT(letter) (1U << ((letter) - 'A'))

static bool is_primitive(uint8_t letter) {
    const uint32_t primitives = LETTER_BIT('B') | LETTER_BIT('C') | LETTER_BIT('D') | LETTER_BIT('F') |
                                LETTER_BIT('I') | LETTER_BIT('J') | LETTER_BIT('S') | LETTER_BIT('Z');
    return letter >= 'A' && letter <= 'Z' && (primitives & LETTER_BIT(letter));
}

/* Where the field type at `at` ends, or NULL if there is none. */
static const uint8_t *skip_type(const uint8_t *at, const uint8_t *end, uint16_t version) {
    const uint8_t *start = at;
    while (at != end && *at == '[')
        at++;
    if (at == end || at - start > MAX_ARRAY_DIMENSIONS)
        return NULL;
    if (*at != 'L')
        return is_primitive(*at) ? at + 1 : NULL;
    at = skip_name(at + 1, end, version, true);
    return at != NULL && at != end && *at == ';' ? at + 1 : NULL;
}

bool names_is_field(Text name, uint16_t version) {
    const uint8_t *end = name.bytes + name.length;
    return skip_name(name.bytes, end, version, false) == end;
}

bool names_is_method(Text name, uint16_t version) {
    for (uint32_t i = 0; i < name.length; i++) {
        if (name.bytes[i] == '<' || name.bytes[i] == '>')
            return text_equal(name, TEXT("<init>")) || text_equal(name, TEXT("<clinit>"));
    }
    return names_is_field(name, version);
}

bool names_is_class(Text name, uint16_t version) {
    if (name.length > 0 && name.bytes[0] == '[')
        return names_is_field_descriptor(name, version);
    const uint8_t *end = name.bytes + name.length;
    return skip_name(name.bytes, end, version, true) == end;
}

bool names_is_field_descriptor(Text descriptor, uint16_t version) {
    const uint8_t *end = descriptor.bytes + descriptor.length;
    return skip_type(descriptor.bytes, end, version) == end;
}

bool names_is_method_descriptor(Text descriptor, uint16_t version, uint32_t *slots) {
    const uint8_t *at = descriptor.bytes;
    const uint8_t *end = at + descriptor.length;
    *slots = 0;
    if (at == end || *at++ != '(')
        return false;
    while (at != NULL && at != end && *at != ')') {
        *slots += descriptor_slots(*at);
        at = skip_type(at, end, version);
    }
    if (at == NULL || at == end)
        return false;
    at++;
    return (end - at == 1 && *at == 'V') || skip_type(at, end, version) == end;
}
