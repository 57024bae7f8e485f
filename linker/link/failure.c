#include "linker/link/failure.h"

#include "linker/support/buffer.h"
#include "vm/model/format.h"

static Failure pending;
static bool is_pending;

typedef struct {
    FormatSink sink;
    Buffer text;
} TextSink;

static void put_unit(FormatSink *sink, uint16_t unit) {
    uint8_t bytes[3];
    buffer_append(&((TextSink *)sink)->text, bytes, text_encode_unit(unit, bytes));
}

static Text format_text(const char *format, va_list arguments) {
    TextSink sink = {.sink.put = put_unit};
    format_to(&sink.sink, format, arguments);
    return sink.text.bytes == NULL ? TEXT("") : buffer_text(&sink.text);
}

char *failure_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Text text = format_text(format, arguments);
    va_end(arguments);
    return (char *)text.bytes;
}

void failure_raise(KnownClass error, const char *format, va_list arguments) {
    pending = (Failure){error, format == NULL ? (Text){0} : format_text(format, arguments)};
    is_pending = true;
}

void failure_clear(void) {
    is_pending = false;
}

bool failure_is(KnownClass error) {
    return is_pending && pending.error == error;
}

Failure failure_take(void) {
    failure_clear();
    return pending;
}

const char *failure_class_name(KnownClass class) {
#define CLASS_NAME(id, name) name,
    static const char *const names[] = {KNOWN_CLASSES(CLASS_NAME)};
    return names[class];
}

char *failure_describe(Failure failure) {
    Text name = text_of_string(failure_class_name(failure.error));
    return failure_format(failure.message.bytes == NULL ? "%n" : "%n: %t", name, failure.message);
}
