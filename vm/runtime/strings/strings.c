#include "vm/runtime/strings/strings.h"

#include "vm/runtime/memory/heap.h"

static void put_unit(FormatSink *sink, uint16_t unit) {
    StringWriter *writer = (StringWriter *)sink;
    if (writer->string == NULL)
        writer->all_bits |= unit;
    else if (writer->all_bits > UINT8_MAX)
        ((uint16_t *)array_data(writer->string->value))[writer->length] = unit;
    else
        ((uint8_t *)array_data(writer->string->value))[writer->length] = (uint8_t)unit;
    writer->length++;
}

bool string_writer_pass(StringWriter *writer) {
    if (writer->sink.put == NULL) {
        writer->sink.put = put_unit;
        return true;
    }
    if (writer->string != NULL)
        return false;
    writer->string = heap_new_string(
        known_classes[writer->all_bits > UINT8_MAX ? KNOWN_CHAR_ARRAY : KNOWN_BYTE_ARRAY], writer->length);
    writer->length = 0;
    return writer->string != NULL;
}

void string_write(StringWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_to(&writer->sink, format, arguments);
    va_end(arguments);
}

String *string_from_format_list(const char *format, va_list arguments) {
    StringWriter writer = {0};
    while (string_writer_pass(&writer)) {
        va_list copy;
        va_copy(copy, arguments);
        format_to(&writer.sink, format, copy);
        va_end(copy);
    }
    return writer.string;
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
