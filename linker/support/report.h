/* Messages of the tools that run on the build machine. Each is one line on stderr, after "barebean: ". */
#pragma once

/* The status of a command that failed for a reason of its own, as `java` has it. */
enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Prints an error and exits with EXIT_REFUSED. Handlers registered with atexit run. */
_Noreturn void report_fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same with EXIT_USAGE, and a pointer to --help. */
_Noreturn void report_usage(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* From now on, errors start with this, such as "FILE:LINE". NULL ends that. */
void report_blame(const char *place);

void report_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
