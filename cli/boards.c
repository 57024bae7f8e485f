#include "cli/boards.h"

#include "cli/commands.h"
#include "linker/firmware/catalog.h"
#include <stdio.h>

#define DEFAULT_BOARD "mps2-an385"

const Board *boards_find(const char *name) {
    return catalog_find(name != NULL ? name : DEFAULT_BOARD);
}

const char *boards_file(const Board *board, const char *name) {
    return catalog_file(board, name);
}

static const char *describe_size(uint32_t bytes) {
    return bytes % (1 << 20) == 0 ? string_format("%u MiB", bytes >> 20)
                                  : string_format("%u KiB", bytes >> 10);
}

static const char row[] = "%-17s %-6s%8s%9s  %-14s%s%s\n";

static void print_board(const Board *board) {
    printf(row, board->name, board->core, describe_size(board->flash_size), describe_size(board->ram_size),
           !board->runs_open    ? "sealed"
           : board->runs_sealed ? "open, sealed"
                                : "open",
           board->title, strcmp(board->name, DEFAULT_BOARD) == 0 ? " (default)" : "");
}

int command_boards(const Options *options) {
    const Board *named = options->board != NULL ? boards_find(options->board) : NULL;
    printf(row, "NAME", "CORE", "FLASH", "RAM", "IMAGES", "BOARD", "");
    if (named != NULL) {
        print_board(named);
        return 0;
    }
    Strings names = catalog_names();
    for (size_t i = 0; i < names.count; i++)
        if (boards_find(names.items[i])->emulator != BOARD_HOST)
            print_board(boards_find(names.items[i]));
    return 0;
}
