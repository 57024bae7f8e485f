#include "vm/runtime/core/log.h"

#include "vm/model/format.h"
#include "vm/model/text.h"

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
