/* barebean sign */
#include "cli/commands.h"

#include "cli/image.h"
#include "linker/support/files.h"
#include "linker/support/report.h"

int command_sign(const Options *options) {
    const char *output = options->output != NULL ? options->output : options->image;
    if (options->key == NULL)
        report_usage("'sign' needs the private key, as in --key key.pem");
    if (output == NULL || !string_ends_with(output, ".bba"))
        report_usage("'sign' writes an archive: give a .bba file, or a program and -o app.bba");
    if (image_is_archive(options->image)) {
        file_write(output, image_read_archive(options));
    } else {
        Image image = image_build(options);
        image_write(&image, output);
    }
    printf("Signed %s\n", output);
    return 0;
}
