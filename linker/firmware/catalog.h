/* The boards that a command works with, and where their firmware is. */
#pragma once

#include "linker/board/board.h"

/* The names of the installation's built-in boards, sorted. */
Strings catalog_names(void);

/* Takes what board_read does, or the name of a board that was found before. An unknown one is fatal. */
const Board *catalog_find(const char *name_or_path);

/* One of the files that linker/firmware/build.h lists. For a user's own board it is built on first use. */
const char *catalog_file(const Board *board, const char *name);

/* The C library that the installed VM was compiled for. */
const char *catalog_libc(const Target *target);
