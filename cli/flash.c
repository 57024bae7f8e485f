/* barebean flash: programming a real board through OpenOCD. */
#include "cli/commands.h"

#include "cli/boards.h"
#include "cli/image.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <ctype.h>
#include <stdio.h>

/* Writing the key alone to DHCSR ends debugging. Otherwise the firmware's probe for a host would halt it. */
#define END_DEBUGGING "mww 0xe000edf0 0xa05f0000"

/* One word of Tcl that means exactly the text. */
static const char *tcl_word(const char *text) {
    Buffer word = {0};
    for (const uint8_t *at = (const uint8_t *)text; *at != '\0'; at++) {
        bool plain = isalnum(*at) || *at >= 0x80 || strchr("/._-+", *at) != NULL;
        buffer_printf(&word, plain ? "%c" : *at < ' ' ? "\\u%04x" : "\\%c", *at);
    }
    return (const char *)word.bytes;
}

static Strings openocd_command(const Board *board, const char *path) {
    Strings command = {0};
    strings_add(&command, "openocd");
    char *rest = string_format("%s", board_text(board, "OPENOCD"));
    for (const char *word; (word = strsep(&rest, " \t")) != NULL;)
        if (*word != '\0')
            strings_add(&command, word);

    const char *image = tcl_word(string_format("%s%s", path[0] == '/' ? "" : "./", path));
    if (string_ends_with(path, ".bin"))
        image = string_format("%s 0x%x bin", image, board->flash_start);
    STRINGS_ADD(&command, "-c", "gdb_port disabled; tcl_port disabled; telnet_port disabled");
    STRINGS_ADD(&command, "-c", "init; reset init");
    /* An application that was uploaded earlier would outrank the image's. */
    if (board->application_size != 0)
        STRINGS_ADD(&command, "-c",
                    string_format("flash erase_address 0x%x 0x%x", board->application_start,
                                  board->application_size));
    STRINGS_ADD(&command, "-c", string_format("flash write_image erase %s", image));
    STRINGS_ADD(&command, "-c", string_format("verify_image %s", image));
    STRINGS_ADD(&command, "-c", ("reset run; " END_DEBUGGING "; shutdown"));
    return command;
}

static _Noreturn void report_failure(const Board *board, char *output) {
    /* Each of OpenOCD's drivers has its own words for it. */
    static const char *const no_probe[] = {"unable to find a matching CMSIS-DAP device", "Error: open failed",
                                           "unable to open ftdi device", "libusb_init() failed"};
    if (strstr(output, "LIBUSB_ERROR_ACCESS") != NULL)
        report_fatal("no permission to use the debug probe; join the group plugdev, and plug it in again");
    for (size_t i = 0; i < sizeof no_probe / sizeof *no_probe; i++)
        if (strstr(output, no_probe[i]) != NULL)
            report_fatal("no debug probe is attached for %s; connect the board by USB%s", board->name,
                         board_number(board, "UF2_FAMILY") != 0
                             ? " through a probe, or copy a .uf2 from 'barebean build' to its drive"
                             : "");
    report_fatal("OpenOCD could not program %s:\n%s", board->name, output);
}

int command_flash(const Options *options) {
    bool is_built = options->image != NULL && !image_is_archive(options->image);
    if (options->board == NULL && !is_built)
        report_usage("'flash' needs --board NAME");
    const Board *board = is_built ? image_board(options->image, options->board) : boards_find(options->board);
    if (*board_text(board, "OPENOCD") == '\0')
        report_fatal("OpenOCD cannot program %s; write an image with 'barebean build', and load it with the "
                     "board's own tools",
                     board->name);

    const char *path = is_built                  ? options->image
                       : options->output != NULL ? options->output
                                                 : file_temporary("firmware.elf");
    if (!string_ends_with(path, ".elf") && !string_ends_with(path, ".bin") && !string_ends_with(path, ".hex"))
        report_usage("OpenOCD takes .elf, .bin and .hex images, but not %s", path);
    if (!options->dry_run)
        process_require("openocd", "openocd");
    if (!is_built) {
        Image image = image_build(options);
        image_write(&image, path);
        image_print_usage(&image, stderr);
    }

    Strings command = openocd_command(board, path);
    if (options->dry_run) {
        puts(process_describe(&command));
        return 0;
    }
    Buffer output = {0};
    if (process_run(&command, &output) != 0)
        report_failure(board, (char *)output.bytes);
    printf("Programmed and verified %s. 'barebean monitor --port DEVICE' shows its console.\n", board->name);
    return 0;
}
