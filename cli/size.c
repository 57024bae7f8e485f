#include "cli/boards.h"
#include "cli/commands.h"
#include "cli/image.h"

int command_size(const Options *options) {
    SealedRequest request = image_sealed_request(options, boards_find(options->board));
    return sealed_size(&request, options->why);
}
