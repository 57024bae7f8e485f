/*
 * Running an image on an emulated board: under QEMU, under rp2040js, or as the host port.
 *
 * The emulator gets pipes and never the terminal, and it dies with this process. One runs at a time. From
 * emulator_start to emulator_stop, SIGINT, SIGTERM, SIGHUP and SIGPIPE end the run instead of the process.
 */
#pragma once

#include "linker/board/board.h"
#include "linker/support/buffer.h"
#include "qemu/disk.h"
#include "qemu/network/lan.h"

typedef struct Emulator Emulator;

/* Receives the program's output. The stream is 1 for stdout and 2 for stderr. */
typedef void EmulatorOutput(void *context, int stream, const uint8_t *bytes, size_t length);

typedef struct {
    const Board *board;
    const char *image;   /* .elf, .bin, .hex or .uf2. */
    const char *archive; /* A file to place at the board's application_start, or NULL. */
    Disk *disk;          /* The volume that we supply; or NULL, for the one in the board's flash. */
    Lan *lan;            /* Or NULL, for no network. */
    bool count;          /* One instruction takes one nanosecond. */
    bool hides_date;
    double timeout_seconds; /* Wall time; 0 for no limit. */
    bool relay_stdin;       /* Our stdin is the program's. It is not read until the program asks. */
    EmulatorOutput *output; /* NULL writes to our stdout and stderr. */
    void *context;
    void (*overhear)(Text errors);      /* Also gets what the program writes to stderr, or is NULL. */
    Buffer *profile;                    /* Receives the profiler's samples, or is NULL. */
    bool control;                       /* Opens the sockets of emulator_qmp and emulator_qtest. */
    Strings uarts;                      /* What QEMU connects those after the console to. */
    const char *const *extra_arguments; /* For the emulator, ending in NULL; or NULL. */
} EmulatorOptions;

typedef enum {
    EMULATOR_RUNNING,
    EMULATOR_EXITED,      /* The program ended. The board can still be inspected until emulator_stop. */
    EMULATOR_TIMED_OUT,   /* timeout_seconds passed. */
    EMULATOR_INTERRUPTED, /* We got a signal. */
    EMULATOR_FAILED,      /* The emulator did not start, or it died. */
} EmulatorState;

typedef struct {
    EmulatorState state;
    /* An exit status for the command: the program's, 124 for a time-out, 128 plus a signal, or 125. */
    int status;
    /* Why the run timed out or failed, with no final newline; otherwise empty. */
    char message[8192];
} EmulatorResult;

/* Starts, relays until the run is over, and stops. */
void emulator_run(const EmulatorOptions *options, EmulatorResult *result);

/* Never NULL: a failure to start shows as EMULATOR_FAILED. The options must outlive the emulator. */
Emulator *emulator_start(const EmulatorOptions *options);

/* Relays the console. Returns when something happened, when `wake_fd` (or -1) can be read, or after
   `milliseconds` (or -1). */
EmulatorState emulator_step(Emulator *emulator, int milliseconds, int wake_fd);

/* The program's, once the state is EMULATOR_EXITED. */
int emulator_exit_status(const Emulator *emulator);

/* Queue bytes for the program's stdin, and the end of it. */
void emulator_send(Emulator *emulator, const uint8_t *bytes, size_t length);
void emulator_send_end(Emulator *emulator);

/* After EMULATOR_EXITED: goes on relaying, since the board can still take an upload. */
void emulator_resume(Emulator *emulator);

/* Has open firmware stop its program. Until it starts the next, its output is taken here: a byte, or -1. */
void emulator_request_upload(Emulator *emulator);
int emulator_take_upload_byte(Emulator *emulator);

/* Connected sockets that the emulator owns, or -1. QMP's greeting is still to be read. rp2040js has no QMP,
   and answers the part of qtest that qemu/rp2040js/control.js lists. */
int emulator_qmp(const Emulator *emulator);
int emulator_qtest(const Emulator *emulator);

/* Ends the emulator, waits for it and frees it. */
void emulator_stop(Emulator *emulator, EmulatorResult *result);

/* Text made safe as a value inside a QEMU option. The caller frees it. */
char *emulator_escape(const char *text);
