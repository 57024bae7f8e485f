#include "vm/runtime/strings/strings.h"

#include "vm/model/format.h"
#include "vm/runtime/memory/heap.h"

/* Measures while `value` is NULL, and then fills it. */
typedef struct {
    FormatSink sink;
    Array *value;
    int32_t length;
    uint16_t all_bits;
} StringSink;

static void put_unit(FormatSink *sink, uint16_t unit) {
    StringSink *string = (StringSink *)sink;
    if (string->value == NULL)
        string->all_bits |= unit;
    else if (string->all_bits > UINT8_MAX)
        ((uint16_t *)array_data(string->value))[string->length] = unit;
    else
        ((uint8_t *)array_data(string->value))[string->length] = (uint8_t)unit;
    string->length++;
}

String *string_from_format_list(const char *format, va_list arguments) {
    StringSink sink = {{put_unit}, NULL, 0, 0};
    va_list again;
    va_copy(again, arguments);
    format_to(&sink.sink, format, again);
    va_end(again);
    String *string = heap_new_string(
        known_classes[sink.all_bits > UINT8_MAX ? KNOWN_CHAR_ARRAY : KNOWN_BYTE_ARRAY], sink.length);
    if (string != NULL) {
        sink.value = string->value;
        sink.length = 0;
        format_to(&sink.sink, format, arguments);
    }
    return string;
}

String *string_from_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    String *string = string_from_format_list(format, arguments);
    va_end(arguments);
    return string;
}

String *string_from_text(Text text) {
    return string_from_format("%t", text);
}

bool string_to_text(const String *string, Text *text) {
    uint32_t length = 0;
    uint8_t unused[3];
    for (int32_t i = 0; i < string->value->length; i++)
        length += text_encode_unit(string_unit(string, i), unused);
    Array *bytes = heap_new_array(known_classes[KNOWN_BYTE_ARRAY], (int32_t)length);
    if (bytes == NULL)
        return false;
    uint8_t *to = array_data(bytes);
    *text = (Text){to, length};
    for (int32_t i = 0; i < string->value->length; i++)
        to += text_encode_unit(string_unit(string, i), to);
    return true;
}

int32_t string_hash(const String *string) {
    uint32_t hash = (uint32_t)string->hash;
    int32_t length = string->value->length;
    if (hash != 0 || length == 0)
        return (int32_t)hash;
    if (string_is_latin1(string)) {
        const uint8_t *at = array_data(string->value);
        const uint8_t *end = at + length;
        do
            hash = hash * 31 + *at++;
        while (at != end);
    } else {
        for (int32_t i = 0; i < length; i++)
            hash = hash * 31 + ((const uint16_t *)array_data(string->value))[i];
    }
    return (int32_t)hash;
}

/* By words. The padding of the last is shifted out. */
bool string_equal(const String *left, const String *right) {
    const Array *first = left->value;
    const Array *second = right->value;
    int32_t size = first->length;
    if (size != second->length || !object_same_class(&first->object, &second->object))
        return false;
    const uint32_t *one = first->data;
    const uint32_t *other = second->data;
    size *= object_class(&first->object)->size;
    for (; size >= WORD_SIZE; size -= WORD_SIZE)
        if (*one++ != *other++)
            return false;
    return size == 0 || (*one ^ *other) << (32 - 8 * size) == 0;
}
