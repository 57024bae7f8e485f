/* The subcommands that build or analyse a program without running it. */
#include "cli/commands.h"

#include "cli/image.h"
#include "cli/stored.h"
#include "cli/upload_room.h"
#include "linker/support/files.h"
#include "linker/support/report.h"

int command_build(const Options *options) {
    if (options->output == NULL)
        report_usage("'build' needs -o FILE");
    if (!options_is_image(options->output))
        report_usage("cannot tell the format of %s: it must end in .elf, .bin, .hex, .uf2 or .bba",
                     options->output);
    Image image = image_build(options);
    image_write(&image, options->output);
    image_print_usage(&image, file_is_same(options->output, "/dev/stdout") ? stderr : stdout);
    if (stored_is_archive(options->output))
        upload_room_check(options->output, image.archive, image.board->name, report_note);
    return 0;
}
