/* The formatter behind error messages and logs. vm/runtime/thread/pending.h lists the directives. */
#pragma once

#include <stdarg.h>
#include <stdint.h>

/* Takes the output one UTF-16 unit at a time. */
typedef struct FormatSink {
    void (*put)(struct FormatSink *sink, uint16_t unit);
} FormatSink;

void format_to(FormatSink *sink, const char *format, va_list arguments);
