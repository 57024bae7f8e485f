/* Running a board's C compiler, with the arguments that the firmware build left in its sealed.args. */
#pragma once

#include "linker/support/buffer.h"

/* A file that the firmware build installed for the board. Fatal if it is missing. */
char *toolchain_file(const char *board, const char *name);

/* A command line that starts with the compiler and the board's flags. */
Strings toolchain_command(const char *board);

/* The global functions that an object file defines. */
Strings toolchain_functions(const char *board, const char *object);
