#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/image.h"
#include "linker/archive/reader.h"

int command_size(const Options *options) {
    if (image_is_archive(options->image) && options->why == NULL) {
        archive_reader_list_resources(archive_reader_load(options->image));
        return 0;
    }
    SealedRequest request = image_sealed_request(options, boards_find(options->board));
    return sealed_size(&request, options->why);
}
