/* The command line of each kind of emulator. All have the console on their stdin and stdout. */
#pragma once

#include "linker/support/buffer.h"
#include "qemu/emulator.h"

/* Where the emulator finds its ends of the control sockets and of the network's wire. */
enum { LAUNCH_QTEST_FD = 3, LAUNCH_QMP_FD = 4, LAUNCH_WIRE_FD = 5, LAUNCH_FREE_FD };

/* What QMP calls the wire. */
#define LAUNCH_WIRE_ID "wire"

typedef struct {
    Strings arguments;
    const char *packages; /* The Debian packages that have the program, or NULL. */
} LaunchCommand;

/* Adds QEMU's character device of this ID to the `uarts` of some options. The console's number is 0. */
void launch_connect_uart(Strings *uarts, unsigned number, const char *id);

/* Returns why the board cannot run with these options, or NULL. */
const char *launch_command(const EmulatorOptions *options, LaunchCommand *command);
