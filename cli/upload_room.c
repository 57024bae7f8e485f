#include "cli/upload_room.h"

#include "cli/boards.h"
#include "cli/open_firmware.h"
#include "linker/archive/reader.h"
#include "linker/firmware/catalog.h"
#include "linker/support/files.h"

static const Board *roomiest_board(Text archive) {
    const Board *best = NULL;
    Strings names = catalog_names();
    for (size_t i = 0; i < names.count; i++) {
        const Board *board = boards_find(names.items[i]);
        if (file_exists(file_installed(string_format("boards/%s/open.elf", board->name))) &&
            (best == NULL || board->application_size > best->application_size) &&
            identity_suits(open_firmware_identity(board), archive_reader_header(archive)))
            best = board;
    }
    return best;
}

void upload_room_check(const char *path, Text archive, const char *board_name,
                       void (*report)(const char *format, ...)) {
    const Board *board = board_name != NULL ? boards_find(board_name) : roomiest_board(archive);
    if (board == NULL || !board->runs_open)
        return;
    uint32_t room = open_firmware_slot_room(board);
    if (archive.length > room)
        report("%s is %u bytes too large to upload: it has %u, and a slot of %s has room for %u; "
               "'barebean flash' can use both slots",
               path, archive.length - room, archive.length, board->name, room);
}
