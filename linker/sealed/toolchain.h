/* Running a board's C compiler. A board is named as for catalog_find. */
#pragma once

#include "linker/support/buffer.h"

/* A file of the board's firmware. Fatal if it is missing. */
const char *toolchain_file(const char *board, const char *name);

/* A command line that starts with the compiler and the board's flags. */
Strings toolchain_command(const char *board);

/* The global functions that an object file defines. */
Strings toolchain_functions(const char *board, const char *object);
