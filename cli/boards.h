/* The boards of this installation, and the user's own. */
#pragma once

#include "linker/board/board.h"

/* Takes --board's value or a Board's name. NULL asks for the default board. An unknown one is fatal. */
const Board *boards_find(const char *name);

/* The path of a file of the board's firmware, which for a user's board is built on first use. */
const char *boards_file(const Board *board, const char *name);
