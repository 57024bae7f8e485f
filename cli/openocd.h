/* Programming a board through OpenOCD. */
#pragma once

#include "cli/image_file.h"

/* The command that programs the image, which was read from `path`. It may name a temporary file instead. */
Strings openocd_command(const ImageFile *image, const char *path);

/* Runs that command, and shows each of its steps. A failure is fatal. */
void openocd_run(const Strings *command, const Board *board);
