/* Whether the keys of a description agree. What only firmware can show is in linker/firmware/inspect.h. */
#pragma once

#include "linker/board/board.h"

/* Fills in the fields that follow from the keys, and refuses a board that could not work. */
void board_check(Board *board);
