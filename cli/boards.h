/* The boards of this installation. */
#pragma once

#include "qemu/board.h"

/* NULL asks for the default board. An unknown name is fatal. */
const Board *boards_find(const char *name);

/* The path of a file in the board's folder. It is fatal if the build has not made it. */
const char *boards_file(const Board *board, const char *name);
