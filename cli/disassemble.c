#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/image.h"
#include "cli/packing.h"
#include "linker/listing/listing.h"
#include "linker/sealed/link.h"
#include "linker/support/report.h"

int command_disassemble(const Options *options) {
    if (options->image != NULL)
        report_usage("%s is a built image; 'disassemble' needs a main class, Java source files or a JAR",
                     options->image);
    if (options->linked) {
        listing_print(image_build(options).link, &options->methods);
    } else {
        /* Class files are translated on the chip, so a sealed image's code is the nearest to show. */
        SealedRequest request = packing_sealed_request(options, boards_find(options->board));
        listing_print(link_sealed(&request).image.link, &options->methods);
    }
    return 0;
}
