#include "cli/boards.h"

#include "cli/commands.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <stdio.h>

#define DEFAULT_BOARD "mps2-an385"

static const Board *read_board(const char *name) {
    Board *board = memory_allocate(sizeof *board);
    char error[BOARD_ERROR_SIZE];
    if (!board_read(board, file_installed("boards"), name, error))
        report_fatal("%s", error);
    return board;
}

const Board *boards_find(const char *name) {
    return read_board(name != NULL ? name : DEFAULT_BOARD);
}

const char *boards_file(const Board *board, const char *name) {
    const char *path = string_format("%s/%s", board->folder, name);
    if (!file_exists(path))
        report_fatal("%s is missing; in a checkout, 'make board-%s' builds it", path, board->name);
    return path;
}

static const char *describe_size(uint32_t bytes) {
    return bytes % (1 << 20) == 0 ? string_format("%u MiB", bytes >> 20)
                                  : string_format("%u KiB", bytes >> 10);
}

int command_boards(const Options *options) {
    (void)options;
    static const char row[] = "%-18s%-6s%8s%9s  %-14s%s%s\n";
    printf(row, "NAME", "CORE", "FLASH", "RAM", "IMAGES", "BOARD", "");
    for (char **name = board_names(file_installed("boards")); *name != NULL; name++) {
        const Board *board = read_board(*name);
        if (board->emulator == BOARD_HOST)
            continue;
        printf(row, board->name, board->core, describe_size(board->flash_size),
               describe_size(board->ram_size), board->runs_open ? "open, sealed" : "sealed", board->title,
               strcmp(board->name, DEFAULT_BOARD) == 0 ? " (default)" : "");
    }
    return 0;
}
