/* barebean sign */
#include "cli/commands.h"

#include "cli/image.h"
#include "cli/stored.h"
#include "cli/upload_room.h"
#include "linker/archive/reader.h"
#include "linker/support/files.h"
#include "linker/support/report.h"

int command_sign(const Options *options) {
    const char *output = options->output != NULL ? options->output : options->image;
    if (options->key == NULL)
        report_usage("'sign' needs the private key, as in --key key.pem");
    if (output == NULL || !string_ends_with(output, ".bba"))
        report_usage("'sign' writes an archive: give a .bba file, or a program and -o app.bba");
    Options signing = *options;
    signing.output = output;
    /* An archive does not name its board, so it is packed again only for one that is given. */
    bool as_it_is = stored_is_archive(options->image) && options->board == NULL;
    if (as_it_is && options->linked)
        report_usage("linking an archive needs its board, as in --board microbit");
    Text stored = as_it_is ? stored_read(options) : (Text){0};
    Image image = as_it_is ? (Image){.archive = archive_reader_for_flash(stored), .archive_file = stored}
                           : image_build(&signing);
    image_write(&image, output);
    FILE *out = file_is_same(output, "/dev/stdout") ? stderr : stdout;
    image_print_resources(image.archive, out);
    fprintf(out, "Signed %s\n", output);
    if (as_it_is && archive_reader_library_classes(stored).count != 0)
        report_note("%s suits only the firmware of Barebean 0.1.0; --board NAME links it for this version's",
                    output);
    upload_room_check(output, image.archive, as_it_is ? NULL : image.board->name, report_note);
    return 0;
}
