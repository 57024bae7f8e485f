/* Files that hold a whole image: .elf, .bin, .hex and .uf2. Any failure is fatal. */
#pragma once

#include "linker/board/board.h"
#include "linker/image/layout.h"

typedef struct {
    const Board *board;
    Segments segments; /* In order of address. */
} ImageFile;

FlashLayout image_file_layout(const Board *board);

/* The file's bytes, in the format of the path's extension. `archive` is for the board's application
   partition, and is empty if the firmware holds its own. */
Text image_file_encode(const char *firmware, Text archive, const Board *board, const char *path);

/* Refuses a file that is not a whole image from `build`. A board's name that is not NULL must agree. */
ImageFile image_file_read(const char *path, const char *board_name);
