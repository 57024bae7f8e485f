/* System.in, System.out and System.err. */
#include "vm/runtime/natives/console.h"

#include "hal/hal.h"
#include "natives.h"
#include "vm/runtime/natives/units.h"
#include "vm/runtime/thread/waiting.h"

/* A chunk takes about a millisecond on the wire. */
enum { CHUNK_SIZE = 12, MAX_UTF8_LENGTH = 4 };

void (*console_sharer)(const ConsoleWrite *write);

/* For each stream, the first half of a pair whose second half has yet to be printed, or zero. */
static uint16_t waiting_surrogates[2];

static uint8_t *put_utf8(uint8_t *at, uint32_t code_point) {
    if (code_point < 0x80) {
        *at++ = (uint8_t)code_point;
        return at;
    }
    int32_t trailing = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    *at++ = (uint8_t)(0xff80 >> trailing | code_point >> 6 * trailing);
    while (trailing-- > 0)
        *at++ = (uint8_t)(0x80 | (code_point >> 6 * trailing & 0x3f));
    return at;
}

/* Half a pair alone prints as a question mark. */
static uint8_t *put_unit(uint8_t *at, uint16_t unit, uint16_t *waiting) {
    uint16_t high = *waiting;
    *waiting = units_is_high_surrogate(unit) ? unit : 0;
    if (units_is_low_surrogate(unit))
        return put_utf8(at, high != 0 ? units_code_point(high, unit) : '?');
    if (high != 0)
        *at++ = '?';
    return *waiting != 0 ? at : put_utf8(at, unit);
}

/* `end` is how many line feeds follow the text. */
static bool send_text(ConsoleWrite *write) {
    Units units = write->source != NULL ? units_of((String *)write->source) : (Units){"null", 4, false};
    int32_t count = units.length + write->end;
    uint8_t chunk[CHUNK_SIZE + MAX_UTF8_LENGTH];
    uint8_t *at = chunk;
    for (; write->next < count && at < chunk + CHUNK_SIZE; write->next++)
        at = put_unit(at, write->next < units.length ? units_at(&units, write->next) : '\n',
                      &waiting_surrogates[write->is_error]);
    hal_console_write(HAL_STDOUT + write->is_error, chunk, (uint32_t)(at - chunk));
    return write->next < count;
}

static bool send_bytes(ConsoleWrite *write) {
    int32_t count = write->end - write->next < CHUNK_SIZE ? write->end - write->next : CHUNK_SIZE;
    hal_console_write(HAL_STDOUT + write->is_error,
                      (uint8_t *)array_data((Array *)write->source) + write->next, (uint32_t)count);
    write->next += count;
    return write->next < write->end;
}

static void send(ConsoleWrite *write) {
    if (console_sharer != NULL)
        return console_sharer(write);
    while (write->send_some(write)) {
    }
}

void native_java_io_ConsolePrintStream_writeText(bool is_error, String *text, bool end_line) {
    send(&(ConsoleWrite){(Object *)text, send_text, 0, end_line, is_error});
}

void native_java_io_ConsolePrintStream_writeBytes(bool is_error, Array *bytes, int32_t offset,
                                                  int32_t length) {
    send(&(ConsoleWrite){&bytes->object, send_bytes, offset, offset + length, is_error});
}

int32_t native_java_lang_ConsoleInputStream_read(Object *self) {
    (void)self;
    int next = hal_console_read();
    if (next == HAL_CONSOLE_EMPTY)
        thread_await_signals(HAL_SIGNAL_CONSOLE, WAIT_FOREVER);
    return next;
}

int32_t native_java_lang_ConsoleInputStream_available(Object *self) {
    (void)self;
    return (int32_t)hal_console_available();
}
