/* barebean deploy: replacing the application of a running board, over its serial port. */
#include "cli/commands.h"

#include "boot/update/protocol.h"
#include "cli/application.h"
#include "cli/boards.h"
#include "cli/open_firmware.h"
#include "cli/sender.h"
#include "cli/serial.h"
#include "cli/stored.h"
#include "cli/upload_room.h"
#include "linker/archive/reader.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

/* A board that was left in the middle of an upload needs some of these to give that up. */
enum { REQUESTS = 20, TRANSFERS = 2, BAR_WIDTH = 30, WRITE_MILLISECONDS = 10000 };

static struct {
    int descriptor;
    const char *name;
    bool board_waits;
    bool bar_is_open;
} port;

static bool is_ready(short event, int milliseconds) {
    return poll(&(struct pollfd){.fd = port.descriptor, .events = event}, 1, milliseconds) > 0;
}

static void close_bar(void) {
    if (port.bar_is_open)
        fputc('\n', stderr);
    port.bar_is_open = false;
}

static _Noreturn void report_lost(void) {
    close_bar();
    report_fatal("%s was disconnected; the board keeps the old application or has the new one", port.name);
}

/* A byte at a time, so that the new application's output stays in the port. */
static int read_port(Line *line, double seconds) {
    (void)line;
    uint8_t byte;
    if (!is_ready(POLLIN, (int)ceil(seconds * 1e3)))
        return -1;
    ssize_t length = read(port.descriptor, &byte, 1);
    if (length == 0 || (length < 0 && errno != EAGAIN))
        report_lost();
    return length > 0 ? byte : -1;
}

static void write_port(Line *line, Text bytes) {
    (void)line;
    while (bytes.length != 0) {
        ssize_t length =
            is_ready(POLLOUT, WRITE_MILLISECONDS) ? write(port.descriptor, bytes.bytes, bytes.length) : 0;
        if (length <= 0)
            report_lost();
        bytes = text_slice(bytes, (uint32_t)length, bytes.length);
    }
}

/* A log gets only the finished bar. */
static void show_progress(uint32_t done, uint32_t total) {
    bool on_terminal = isatty(STDERR_FILENO);
    if (!on_terminal && done < total)
        return;
    char bar[BAR_WIDTH];
    memset(bar, ' ', sizeof bar);
    memset(bar, '#', (uint64_t)done * BAR_WIDTH / total);
    fprintf(stderr, "%s[%.*s] %3u%%  %u of %u bytes", on_terminal ? "\r" : "", BAR_WIDTH, bar,
            (unsigned)((uint64_t)done * 100 / total), done, total);
    port.bar_is_open = true;
}

static Line line = {read_port, write_port, show_progress};

/* Whatever stops the command, the board goes back to its application at once. */
static void release_board(void) {
    if (port.board_waits) {
        port.board_waits = false;
        sender_cancel(&line);
    }
}

static Greeting stop_application(void) {
    Greeting greeting;
    tcflush(port.descriptor, TCIFLUSH);
    for (int i = 0; i < REQUESTS && !port.board_waits; i++) {
        write_port(&line, TEXT(UPLOAD_REQUEST));
        port.board_waits = sender_await_greeting(&line, 1, &greeting);
    }
    if (!port.board_waits)
        report_fatal(
            "the board on %s does not answer. It needs open firmware, which 'barebean flash' writes; "
            "a sealed or tailored image takes no uploads",
            port.name);
    if (greeting.version > UPLOAD_VERSION)
        report_fatal("the board's firmware is newer than this command; install a later Barebean");
    return greeting;
}

/* `stored` is the command line's archive, or else has no bytes. */
static Text pack_for(const Options *options, const Program *program, Text stored, const Greeting *greeting) {
    /* A user's own board is known only through --board, but can judge a ready archive by itself. */
    if (stored.bytes != NULL && options->board == NULL && !options->linked &&
        !file_exists(file_installed(string_format("boards/%s", greeting->board))))
        return archive_reader_for_flash(stored);
    const Board *board = boards_find(options->board != NULL ? options->board : greeting->board);
    Destination destination = {
        .board = board,
        .bound = BOUND_FOR_UPLOAD,
        /* A board that has no room says why. */
        .capacity = greeting->room != 0 ? greeting->room : board->application_size,
        .firmware = greeting->firmware,
    };
    if (stored.bytes != NULL)
        return archive_reader_for_flash(
            stored_adopt(options, stored, &destination, greeting->needs_signature).file);
    if (greeting->needs_signature && options->key == NULL && packing_knows(&destination))
        report_fatal("the board runs only signed applications; give the private key with --key");
    Text archive = packing_pack(options, program, (Text){0}, &destination).file;
    if (open_firmware_identity(board).exact != greeting->firmware.exact)
        report_note("the board runs another version's firmware, which may lack classes that this one has; "
                    "'barebean flash' brings it up to date");
    return archive;
}

/* Packing again can make room, but not without the key of a signed archive. */
static void check_before_stopping(const Options *options, Text stored) {
    const ArchiveHeader *header = archive_reader_header(stored);
    if (header->signature_size != 0 && options->key == NULL &&
        (options->board == NULL ||
         identity_suits(open_firmware_identity(boards_find(options->board)), header)))
        upload_room_check(options->image, archive_reader_for_flash(stored), options->board, report_fatal);
}

int command_deploy(const Options *options) {
    if (options->sealed)
        report_usage("a sealed image replaces the whole firmware; write it with 'barebean flash'");
    if ((options->launch.flags & LAUNCH_NO_VERIFY) != 0)
        report_usage("an upload is always verified, so 'deploy' does not take -Xverify:none");
    const Board *expected = options->board != NULL ? boards_find(options->board) : NULL;
    /* A user's own board has its firmware built on first use, which must not keep the board waiting. */
    if (expected != NULL && expected->runs_open)
        boards_file(expected, "open.elf");
    bool is_archive = stored_is_archive(options->image);
    Text stored = is_archive ? stored_read(options) : (Text){0};
    if (is_archive)
        check_before_stopping(options, stored);
    port.descriptor = serial_open(options);
    port.name = options->port;

    /* The old application runs on while sources are compiled. Packing needs to know the board. */
    Text archive = {0};
    Program program = is_archive ? (Program){0} : application_open(options);
    atexit(release_board);
    for (int i = 0; i < TRANSFERS; i++) {
        Greeting greeting = stop_application();
        if (expected != NULL && strcmp(expected->name, greeting.board) != 0)
            report_fatal("the board on %s is a %s, not a %s", port.name, greeting.board, expected->name);
        if (archive.bytes == NULL)
            archive = pack_for(options, &program, stored, &greeting);

        const char *reason = NULL;
        SenderOutcome outcome = sender_send(&line, archive, &reason);
        port.board_waits = false;
        close_bar();
        if (outcome == SENDER_REFUSED)
            report_fatal("%s refused the upload, and keeps its application: %s", greeting.board, reason);
        if (outcome == SENDER_ACCEPTED) {
            report_note("%s accepted the application, and is starting it", greeting.board);
            return options->monitor ? monitor_relay(port.descriptor, options) : 0;
        }
    }
    report_fatal("the board on %s stopped answering; it keeps the old application or has the new one",
                 port.name);
}
