/* Starting other programs: always from an argument list, never through a shell. */
#pragma once

#include "linker/support/buffer.h"

/* Fatal unless the program is on PATH. The message names the Debian package that has it. */
void process_require(const char *program, const char *package);

/*
 * Runs a program with no input, and returns its exit status, or 128 plus the signal that ended it. Its
 * stdout and stderr go to `output`, or to our stderr if that is NULL. It does not outlive this process.
 */
int process_run(const Strings *arguments, Buffer *output);

/* The same, but `see` is shown the output so far whenever there is more. */
int process_watch(const Strings *arguments, Buffer *output, void (*see)(const Buffer *output));

/* As process_run, in another folder unless that is NULL. */
int process_run_in(const char *folder, const Strings *arguments, Buffer *output);

/* The same, but it returns the output. A failure is fatal, and shows that. */
const char *process_check(const char *folder, const Strings *arguments);

/* The arguments as a line that a POSIX shell would split the same way. For showing only. */
char *process_describe(const Strings *arguments);

/* A clock for deadlines, which never steps. */
double process_seconds(void);
