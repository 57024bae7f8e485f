/* The memory that emulators model, beside what a description asks for. */
#pragma once

#include "linker/board/board.h"

/* Why the board's emulator cannot run it, with the description's file and line; or NULL. */
const char *emulated_misfit(const Board *board);

/* Adds QEMU's arguments for a machine whose memory can have another size. */
void emulated_size_memory(Strings *arguments, const Board *board);
