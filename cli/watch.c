/*
 * barebean run --watch. Each build is a process of its own, since any mistake in a program ends the process
 * that builds it. The result is uploaded to the running emulator where that can program its flash; any other
 * is started again, by a process that does a plain `run`.
 */
#include "cli/commands.h"

#include "cli/advice.h"
#include "cli/boards.h"
#include "cli/changes.h"
#include "cli/image.h"
#include "cli/open_firmware.h"
#include "cli/sender.h"
#include "cli/volume.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "qemu/emulator.h"
#include "qemu/scenario/cable.h"
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define GREETING_SECONDS 5.0

enum { STATUS_TIMED_OUT = 124, LONGEST_POLL_MILLISECONDS = 1000 };

typedef struct {
    Line line;
    const Options *options;
    const Board *board;
    const char *flash_part; /* A file with as much of the newest archive as goes into flash. */
    Disk *disk;             /* It outlasts every emulator. */
    Lan *lan;               /* So does this, or it is NULL. */
    double deadline;
    EmulatorOptions emulation;
    Emulator *emulator; /* Or else... */
    pid_t runner;       /* ...this, or neither. */
} Watch;

static void report_end(int status) {
    report_note("the program ended with status %d; waiting for a change", status);
}

static EmulatorResult stop(Watch *watch) {
    EmulatorResult result = {0};
    if (watch->emulator != NULL)
        emulator_stop(watch->emulator, &result);
    if (watch->runner != 0) {
        kill(watch->runner, SIGTERM);
        waitpid(watch->runner, NULL, 0);
    }
    watch->emulator = NULL;
    watch->runner = 0;
    return result;
}

static void step(Watch *watch, int milliseconds, int descriptor) {
    EmulatorState state = emulator_step(watch->emulator, milliseconds, descriptor);
    if (state == EMULATOR_EXITED) {
        if (watch->lan != NULL)
            lan_end_program(watch->lan, true);
        advice_give(watch->options);
        report_end(emulator_exit_status(watch->emulator));
        emulator_resume(watch->emulator);
    } else if (state == EMULATOR_INTERRUPTED) {
        exit(stop(watch).status);
    } else if (state != EMULATOR_RUNNING) {
        report_note("%s", stop(watch).message);
    }
}

/* Lets the program run until the descriptor can be read. */
static void await(Watch *watch, int descriptor) {
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    for (double left; (left = watch->deadline - process_seconds()) > 0;) {
        int milliseconds = (int)fmin(ceil(left * 1e3), LONGEST_POLL_MILLISECONDS);
        if (watch->emulator != NULL)
            step(watch, milliseconds, descriptor);
        if (poll(&watched, 1, watch->emulator != NULL ? 0 : milliseconds) > 0)
            return;
    }
    stop(watch);
    report_note("timed out after %g s", watch->options->timeout_seconds);
    exit(STATUS_TIMED_OUT);
}

static pid_t start_process(void) {
    fflush(NULL);
    pid_t child = fork();
    if (child < 0)
        report_fatal("cannot start a process: %s", strerror(errno));
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGTERM, SIG_DFL);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    }
    return child;
}

static bool build(Watch *watch, const char *path) {
    int lifeline[2];
    if (pipe2(lifeline, O_CLOEXEC) != 0)
        report_fatal("cannot make a pipe: %s", strerror(errno));
    pid_t builder = start_process();
    if (builder == 0) {
        Image image = image_build(watch->options);
        image_write(&image, path);
        file_write(watch->flash_part, image.archive);
        exit(0);
    }
    close(lifeline[1]);
    await(watch, lifeline[0]);
    close(lifeline[0]);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(builder, &status, 0));
    return status == 0;
}

static int read_emulator(Line *line, double seconds) {
    Watch *watch = (Watch *)line;
    for (double deadline = process_seconds() + seconds; watch->emulator != NULL;) {
        int byte = emulator_take_upload_byte(watch->emulator);
        double left = deadline - process_seconds();
        if (byte >= 0 || left <= 0)
            return byte;
        step(watch, (int)ceil(left * 1e3), -1);
    }
    return -1;
}

static void write_emulator(Line *line, Text bytes) {
    Watch *watch = (Watch *)line;
    if (watch->emulator != NULL)
        emulator_send(watch->emulator, bytes.bytes, bytes.length);
}

static bool upload(Watch *watch) {
    Text archive = file_read(watch->flash_part, watch->board->application_size);
    Greeting greeting;
    const char *reason = NULL;
    emulator_request_upload(watch->emulator);
    bool has_stopped = sender_await_greeting(&watch->line, GREETING_SECONDS, &greeting);
    if (watch->lan != NULL)
        lan_end_program(watch->lan, false);
    bool accepted = has_stopped && archive.length <= greeting.room &&
                    sender_send(&watch->line, archive, NULL, NULL, &reason) == SENDER_ACCEPTED;
    free((void *)archive.bytes);
    return accepted;
}

static void start(Watch *watch, const char *path, bool takes_uploads) {
    Options run = *watch->options;
    run.image = path;
    run.board = watch->board->name;
    run.key = run.files = run.volume = NULL;
    run.watch = false;
    run.timeout_seconds = 0;
    if (takes_uploads) {
        watch->emulation = (EmulatorOptions){
            .board = watch->board,
            .image = open_firmware_trusting(boards_file(watch->board, "open.elf"), run.trust),
            .archive = watch->flash_part,
            .disk = watch->disk,
            .lan = watch->lan,
            .overhear = advice_overhear,
            .relay_stdin = true};
        watch->emulator = emulator_start(&watch->emulation);
    } else if ((watch->runner = start_process()) == 0) {
        int status = run_once(&run, watch->disk, watch->lan);
        if (status != 128 + SIGTERM && status != 128 + SIGINT)
            report_end(status);
        exit(0);
    }
}

_Noreturn void watch_run(const Options *options) {
    if (options->image != NULL)
        report_usage("--watch builds the program at each change, so it needs sources, classes or a JAR");
    const Board *board = boards_find(options->board);
    volume_check(options, board);
    Watch watch = {
        .line = {.read = read_emulator, .write = write_emulator},
        .options = options,
        .board = board,
        .flash_part = file_temporary("watched.flash"),
        .disk = volume_supply(options, board, (Text){0}),
        .lan = options->network.is_wanted ? lan_open(&options->network, cable_port(board)) : NULL,
        .deadline = options->timeout_seconds > 0 ? process_seconds() + options->timeout_seconds : INFINITY,
    };
    bool sealed = options->sealed || !board->runs_open;
    bool takes_uploads = !sealed && *board_text(board, "EMULATOR_PROGRAMS_FLASH") != '\0' &&
                         !options->count && options->scenario == NULL && options->trace_pins == NULL &&
                         options->profile == NULL && (options->launch.flags & LAUNCH_NO_VERIFY) == 0;
    const char *path = file_temporary(sealed ? "watched.elf" : "watched.bba");
    int changes = changes_open(options);
    for (bool first = true;; first = false) {
        if (!build(&watch, path)) {
            report_note("%swaiting for a change",
                        watch.emulator != NULL || watch.runner != 0 ? "the old program stays; " : "");
        } else {
            if (!first)
                report_note("the program changed");
            if (watch.emulator == NULL || !upload(&watch)) {
                stop(&watch);
                start(&watch, path, takes_uploads);
            }
        }
        do
            await(&watch, changes);
        while (!changes_take(changes));
    }
}
