/* What the built-in chips and their drivers cannot do, beyond what their descriptions say. */
#pragma once

#include "linker/board/board.h"

void board_check_chip(const Board *board);
