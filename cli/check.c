#include "cli/application.h"
#include "cli/boards.h"
#include "cli/commands.h"
#include "linker/sealed/sealed.h"

int command_check(const Options *options) {
    SealedRequest request = {.program = application_open(options),
                             .board = boards_find(options->board)->name,
                             .native_sources = options->natives};
    return sealed_check(&request);
}
