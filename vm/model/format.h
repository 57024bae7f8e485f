/*
 * The formatter behind error messages and logs. A format takes:
 *   %d int    %x unsigned    %s C string    %t Text    %n Text, with dots for slashes
 *   %c const Class *, as Class.getName prints it       %m const Method *, as Owner.name(descriptor)
 *   %f const Class *, as its source file's name        %S const String *
 */
#pragma once

#include <stdarg.h>
#include <stdint.h>

/* Takes the output one UTF-16 unit at a time. */
typedef struct FormatSink {
    void (*put)(struct FormatSink *sink, uint16_t unit);
} FormatSink;

void format_to(FormatSink *sink, const char *format, va_list arguments);
