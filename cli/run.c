/* barebean run */
#include "cli/commands.h"

#include "cli/advice.h"
#include "cli/boards.h"
#include "cli/image.h"
#include "cli/profile.h"
#include "cli/stored.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "qemu/scenario/playback.h"

static void choose_image(EmulatorOptions *emulation, const Options *options) {
    if (options->image == NULL || stored_is_archive(options->image)) {
        Image image = image_build(options);
        emulation->image = image.firmware;
        if (image_has_slots(&image)) {
            emulation->archive = file_temporary("application.bba");
            file_write(emulation->archive, image.archive);
        }
    } else {
        emulation->image = options->image;
    }
}

int command_run(const Options *options) {
    if (options->watch)
        watch_run(options);
    Buffer samples = {0};
    EmulatorOptions emulation = {
        .board = options->image != NULL ? image_board(options->image, options->board)
                                        : boards_find(options->board),
        .count = options->count,
        .timeout_seconds = options->timeout_seconds,
        .relay_stdin = true,
        .overhear = advice_overhear,
        .profile = &samples,
    };
    Plan plan = plan_read(emulation.board, options->scenario);
    choose_image(&emulation, options);
    EmulatorResult result;
    playback_run(&plan, options->trace_pins, &emulation, &result);
    if (result.message[0] != '\0')
        report_note("%s", result.message);
    if (result.status != 0)
        advice_give(options->linked);
    if (options->profile != NULL && result.state != EMULATOR_FAILED)
        profile_report(buffer_text(&samples), options->profile);
    return result.status;
}
