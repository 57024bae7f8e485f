#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/stored.h"
#include "linker/archive/reader.h"
#include "linker/support/report.h"

int command_size(const Options *options) {
    if (stored_is_archive(options->image) && options->why == NULL) {
        archive_reader_list_resources(archive_reader_load(options->image));
        return 0;
    }
    if (options->linked)
        report_usage(
            "'size' breaks down a sealed image; 'barebean build --linked' prints the size of a linked one");
    SealedRequest request = packing_sealed_request(options, boards_find(options->board));
    return sealed_size(&request, options->why);
}
