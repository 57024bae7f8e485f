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
    sink.value = heap_new_array(
        known_classes[sink.all_bits > UINT8_MAX ? KNOWN_CHAR_ARRAY : KNOWN_BYTE_ARRAY], sink.length);
    String *string = sink.value != NULL ? (String *)heap_new(known_classes[KNOWN_STRING]) : NULL;
    if (string != NULL) {
        sink.length = 0;
        format_to(&sink.sink, format, arguments);
        object_store(&string->value, sink.value);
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
    const uint8_t *at = array_data(string->value);
    uint32_t size = object_class(&string->value->object)->size;
    const uint8_t *end = at + (hash == 0 ? (uint32_t)string->value->length * size : 0);
#if defined(__thumb2__)
    if (size == 1 && at != end) {
        do
            hash = hash * 31 + *at++;
        while (at != end);
    }
#endif
    for (; at != end; at += size)
        hash = hash * 31 + (size == 1 ? *at : *(const uint16_t *)at);
    return (int32_t)hash;
}

bool string_equal(const String *left, const String *right) {
    const Class *class = object_class(&left->value->object);
    return left->value->length == right->value->length && class == object_class(&right->value->object) &&
           memcmp(array_data(left->value), array_data(right->value),
                  (size_t)left->value->length * class->size) == 0;
}
