/* What the compiler and the linker are told of a description. */
#include "linker/firmware/build.h"

#include "linker/board/keys.h"
#include "linker/firmware/compiler.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include <glib.h>

static void define_text(Buffer *header, const char *name, const char *text) {
    /* Two question marks could start a trigraph. */
    GString *escaped = g_string_new(g_strescape(text, NULL));
    g_string_replace(escaped, "?", "\\?", 0);
    buffer_printf(header, "#define BOARD_%s \"%s\"\n", name, escaped->str);
}

void build_headers(const Build *build) {
    const Board *board = build->board;
    file_make_folders(build_file(build, ""));

    /* This much is plain enough for the linker script too. */
    Buffer header = {0};
    buffer_printf(&header, "#pragma once\n");
    define_text(&header, "NAME", board->name);
    define_text(&header, "TITLE", board->title);
    define_text(&header, "PINS", board_text(board, "PINS"));
    if (board->is_own)
        define_text(&header, "LAYOUT_MARK", board_layout_mark(board));
    for (const Key *key = board_keys; key->name != NULL; key++)
        if (key->kind == KEY_NUMBER)
            buffer_printf(&header, "#define BOARD_%s 0x%X\n", key->name, board_number(board, key->name));
    buffer_printf(&header, "#define BOARD_INLINES_ON_CHIP %d\n", board_inlines(board));
    buffer_printf(&header, "#define BOARD_INTERPRETER_IN_RAM %d\n",
                  *board_text(board, "INTERPRETER_IN_RAM") != '\0');
    buffer_printf(&header, "#define BOARD_STORE_IS_INSIDE %d\n", board_store_is_inside(board));
    buffer_printf(&header, "#define BOARD_OPEN_HAS_VOLUME %d\n", board_open_has_volume(board));
    buffer_printf(&header, "#define BOARD_HAS_HOST_LINK %d\n",
                  strcmp(board_text(board, "NETWORK"), "console") == 0);
    buffer_printf(&header, "#define CHIP_IS_%s 1\n", g_ascii_strup(board_text(board, "CHIP"), -1));
    file_update(build_file(build, "description.h"), buffer_text(&header));

    file_update(build_file(build, "board.h"),
                text_of_string(string_format("#pragma once\n#include \"description.h\"\n#include \"%s\"\n",
                                             board->chip_header)));
}

static void write_script(const Build *build, const char *name, const char *first, const char *second) {
    Strings command = {0};
    STRINGS_ADD(&command, compiler_tool(build->board->target, "gcc"), "-E", "-P", "-x", "c", "-I",
                build_file(build, ""), string_format("%s/linker/scripts/firmware.ld", build->board->tree),
                "-o", build_file(build, name), first, second);
    process_check(NULL, &command);
}

void build_scripts(const Build *build) {
    if (build->board->target->is_host) {
        file_write(build_file(build, "sealed.ld"),
                   file_read(string_format("%s/linker/scripts/host.ld", build->board->tree), UINT16_MAX));
        return;
    }
    write_script(build, "open.ld", NULL, NULL);
    write_script(build, "open-trial.ld", "-DTRIAL", NULL);
    write_script(build, "tailored.ld", "-DTAILORED", NULL);
    write_script(build, "sealed.ld", "-DSEALED", NULL);
    write_script(build, "sealed-trial.ld", "-DSEALED", "-DTRIAL");
}
