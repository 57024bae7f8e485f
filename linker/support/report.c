#include "linker/support/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *blamed;

void report_blame(const char *place) {
    blamed = place;
}

static void print_line(const char *place, const char *format, va_list arguments) {
    fflush(stdout);
    fputs("barebean: ", stderr);
    if (place != NULL)
        fprintf(stderr, "%s: ", place);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void report_fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(blamed, format, arguments);
    va_end(arguments);
    exit(EXIT_REFUSED);
}

void report_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(NULL, format, arguments);
    va_end(arguments);
    fputs("Try 'barebean --help'.\n", stderr);
    exit(EXIT_USAGE);
}

void report_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(NULL, format, arguments);
    va_end(arguments);
}
