/* barebean run */
#include "cli/commands.h"

#include "cli/advice.h"
#include "cli/boards.h"
#include "cli/image.h"
#include "cli/profile.h"
#include "cli/stored.h"
#include "cli/volume.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "qemu/scenario/cable.h"
#include "qemu/scenario/playback.h"

static void choose_image(EmulatorOptions *emulation, const Options *options, VolumeUse volume_use) {
    if (options->image == NULL || stored_is_archive(options->image)) {
        Image image = image_build(options);
        emulation->image = image.firmware;
        if (image_has_slots(&image)) {
            emulation->archive = file_temporary("application.bba");
            file_write(emulation->archive, image.archive);
        }
    } else {
        emulation->image = options->image;
        if (volume_use == VOLUME_TAKEN || volume_use == VOLUME_UNKNOWN ||
            board_number(emulation->board, "VOLUME_SIZE") == 0)
            volume_refuse(
                options, emulation->board,
                string_format("%s has none; build it again%s, and 'barebean build' says whether it has",
                              options->image,
                              board_open_has_volume(emulation->board) ? "" : " with --sealed"));
    }
}

int run_once(const Options *options, Disk *disk, Lan *lan) {
    ImageFile built = options->image != NULL ? image_open(options->image, options->board)
                                             : (ImageFile){.board = boards_find(options->board)};
    Buffer samples = {0};
    EmulatorOptions emulation = {
        .board = built.board,
        .count = options->count,
        /* A profile should be of the program's usual work, and TLS does none without the date. */
        .hides_date = options->count && options->profile == NULL,
        .timeout_seconds = options->timeout_seconds,
        .relay_stdin = true,
        .overhear = advice_overhear,
        .profile = &samples,
    };
    Plan plan = plan_read(emulation.board, options->scenario);
    emulation.lan = lan == NULL && options->network.is_wanted
                        ? lan_open(&options->network, cable_port(built.board))
                        : lan;
    cable_check(&plan, emulation.lan);
    choose_image(&emulation, options, built.volume_use);
    emulation.disk = disk != NULL ? disk : volume_supply(options, built.board, built.volume);
    EmulatorResult result;
    playback_run(&plan, options->trace_pins, &emulation, &result);
    if (result.message[0] != '\0')
        report_note("%s", result.message);
    if (result.status != 0)
        advice_give(options);
    if (options->profile != NULL && result.state != EMULATOR_FAILED)
        profile_report(buffer_text(&samples), options->profile);
    return result.status;
}

int command_run(const Options *options) {
    if (options->watch)
        watch_run(options);
    return run_once(options, NULL, NULL);
}
