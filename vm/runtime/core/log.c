#include "vm/runtime/core/log.h"

#include "vm/model/format.h"
#include "vm/model/string_units.h"

typedef struct {
    FormatSink sink;
    HalStream stream;
} ConsoleSink;

static void put_utf8(FormatSink *sink, uint16_t unit) {
    uint8_t bytes[3];
    hal_console_write(((ConsoleSink *)sink)->stream, bytes, text_encode_unit(unit, bytes));
}

void log_print(HalStream stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_to(&(ConsoleSink){{put_utf8}, stream}.sink, format, arguments);
    va_end(arguments);
}

void log_string(HalStream stream, const String *string) {
    for (int32_t i = 0; i < string->value->length; i++)
        put_utf8(&(ConsoleSink){{put_utf8}, stream}.sink, string_unit(string, i));
}
