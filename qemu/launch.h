/* The command line of each kind of emulator. All have the console on their stdin and stdout. */
#pragma once

#include "linker/support/buffer.h"
#include "qemu/emulator.h"

/* Where the emulator finds its ends of the control sockets. */
enum { LAUNCH_QTEST_FD = 3, LAUNCH_QMP_FD = 4 };

typedef struct {
    Strings arguments;
    const char *packages; /* The Debian packages that have the program, or NULL. */
} LaunchCommand;

/* Returns why the board cannot run with these options, or NULL. */
const char *launch_command(const EmulatorOptions *options, LaunchCommand *command);
