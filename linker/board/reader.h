/* Reading a description: its chip's file, then the boards that it extends, then its own board.mk. */
#pragma once

#include "linker/board/board.h"

/* The names of the boards in a tree's hal/boards, sorted. */
Strings board_built_in(const char *tree);

/* Takes a built-in board's name, or else a folder or its board.mk. The result has passed board_check. */
const Board *board_read(const char *tree, const char *name_or_path);
