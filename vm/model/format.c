#include "vm/model/format.h"

#include "vm/model/string_units.h"

static void put_text(FormatSink *sink, Text text, uint16_t slash) {
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;) {
        uint16_t unit = text_next_unit(&at);
        sink->put(sink, unit == '/' ? slash : unit);
    }
}

static void put_number(FormatSink *sink, uint32_t value, uint32_t radix) {
    uint32_t place = 1;
    while (value / place >= radix)
        place *= radix;
    for (; place != 0; place /= radix) {
        uint32_t digit = value / place;
        value -= digit * place;
        sink->put(sink, (uint16_t)(digit < 10 ? '0' + digit : 'a' + digit - 10));
    }
}

static void put_class(FormatSink *sink, const Class *class) {
    bool is_array = class_is_array(class);
    for (; class_is_array(class); class = class->element)
        sink->put(sink, '[');
    if (is_array)
        sink->put(sink, (uint8_t) class->kind);
    if (is_array && class_is_primitive(class))
        return;
    put_text(sink, class_name(class), '.');
    if (is_array)
        sink->put(sink, ';');
}

static void put_source(FormatSink *sink, const Class *class) {
    bool is_usual = class->source == SOURCE_AS_USUAL;
    if (is_usual)
        put_text(sink, class_outermost_name(class), '/');
    put_text(sink, is_usual ? TEXT(".java") : class_symbol(class, class->source), '/');
}

void format_to(FormatSink *sink, const char *format, va_list arguments) {
    for (; *format != '\0'; format++) {
        if (*format != '%') {
            sink->put(sink, (uint8_t)*format);
            continue;
        }
        char directive = *++format;
        if (directive == 'd' || directive == 'x') {
            uint32_t value = va_arg(arguments, uint32_t);
            if (directive == 'd' && (int32_t)value < 0) {
                sink->put(sink, '-');
                value = -value;
            }
            put_number(sink, value, directive == 'd' ? 10 : 16);
        } else if (directive == 's') {
            const char *text = va_arg(arguments, const char *);
            put_text(sink, (Text){(const uint8_t *)text, (uint32_t)strlen(text)}, '/');
        } else if (directive == 't' || directive == 'n') {
            put_text(sink, va_arg(arguments, Text), directive == 'n' ? '.' : '/');
        } else if (directive == 'c') {
            put_class(sink, va_arg(arguments, const Class *));
        } else if (directive == 'S') {
            const String *string = va_arg(arguments, const String *);
            for (int32_t i = 0; i < string->value->length; i++)
                sink->put(sink, string_unit(string, i));
        } else if (directive == 'f') {
            put_source(sink, va_arg(arguments, const Class *));
        } else if (directive == 'm') {
            const Method *method = va_arg(arguments, const Method *);
            put_class(sink, method->owner);
            sink->put(sink, '.');
            put_text(sink, method_name(method), '/');
            put_text(sink, method_descriptor(method), '/');
        } else {
            sink->put(sink, (uint8_t)directive);
        }
    }
}
