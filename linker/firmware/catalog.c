#include "linker/firmware/catalog.h"

#include "linker/board/reader.h"
#include "linker/firmware/cache.h"
#include "linker/support/files.h"
#include "linker/support/report.h"

enum { LONGEST_LIBC_NAME = 64 };

/* A command sees one state of a board throughout, even if its files are edited meanwhile. */
static Map boards, firmware_folders;

Strings catalog_names(void) {
    return board_built_in(file_installed("source"));
}

const Board *catalog_find(const char *name_or_path) {
    void **place = map_place(&boards, text_of_string(name_or_path));
    if (*place == NULL) {
        const Board *board = board_read(file_installed("source"), name_or_path);
        void **named = map_place(&boards, text_of_string(board->name));
        *place = (void *)board;
        if (*named == NULL)
            *named = (void *)board;
    }
    return *place;
}

static const char *require_built(const char *path, const char *goal, const char *name) {
    if (!file_exists(path))
        report_fatal("%s is missing; in a checkout, 'make %s-%s' builds it", path, goal, name);
    return path;
}

const char *catalog_file(const Board *board, const char *name) {
    FirmwareKind kind = string_starts_with(name, "sealed") ? FIRMWARE_SEALED : FIRMWARE_OPEN;
    if (!(kind == FIRMWARE_OPEN ? board->runs_open : board->runs_sealed))
        board_refuse(board, "IMAGES", "this needs %s firmware, which IMAGES does not list for %s",
                     firmware_kind_name(kind), board->name);
    if (!board->is_own)
        return require_built(file_installed(string_format("boards/%s/%s", board->name, name)), "board",
                             board->name);
    void **folder =
        map_place(&firmware_folders, text_of_string(string_format("%p %d", (const void *)board, kind)));
    if (*folder == NULL) {
        require_built(file_installed(string_format("cores/%s/digest", board->core)), "core", board->core);
        *folder = (void *)cache_firmware(board, kind);
    }
    const char *path = string_format("%s/%s", (const char *)*folder, name);
    if (!file_exists(path))
        report_fatal("%s is missing; delete its folder, and the firmware is built again", path);
    return path;
}

const char *catalog_libc(const Target *target) {
    const char *path =
        require_built(file_installed(string_format("cores/%s/libc", target->core)), "core", target->core);
    return string_trimmed((char *)file_read(path, LONGEST_LIBC_NAME).bytes);
}
