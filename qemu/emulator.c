/* The life of one run: relaying the console, and deciding how the run ended. */
#include "qemu/emulator.h"
#include "hal/link.h"
#include "linker/support/process.h"
#include "qemu/child.h"
#include "qemu/link.h"
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STATUS_TIMED_OUT = 124, STATUS_FAILED = 125, STATUS_SIGNALLED = 128 };

/* An emulated UART writes a byte at a time. After a short read, a pause lets the next one be longer. */
enum { SHORT_READ = 256, GATHER_MICROSECONDS = 300 };

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

enum { ENDING_SIGNAL_COUNT = sizeof ending_signals / sizeof *ending_signals };

static volatile sig_atomic_t caught_signal;

struct Emulator {
    const EmulatorOptions *options;
    EmulatorState state;
    const char *refusal; /* Why there is no child. */
    Child child;
    Link link;
    Buffer diagnostics;
    double deadline;
    struct sigaction old_actions[ENDING_SIGNAL_COUNT];
};

static void catch_signal(int number) {
    caught_signal = number;
}

static bool is_running(Emulator *emulator) {
    if (emulator->state == EMULATOR_RUNNING && caught_signal != 0) {
        emulator->state = EMULATOR_INTERRUPTED;
    } else if (emulator->state == EMULATOR_RUNNING && process_seconds() >= emulator->deadline) {
        emulator->state = EMULATOR_TIMED_OUT;
    }
    return emulator->state == EMULATOR_RUNNING;
}

/* poll, cut short by the deadline and by a signal, even one that comes just before the wait. */
static bool wait_for(Emulator *emulator, struct pollfd *watched, nfds_t count, int milliseconds) {
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &old);
    int ready = 0;
    if (is_running(emulator)) {
        double seconds = emulator->deadline - process_seconds();
        if (milliseconds >= 0 && milliseconds / 1e3 < seconds) {
            seconds = milliseconds / 1e3;
        }
        struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
        ready = ppoll(watched, count, &limit, &old);
    }
    sigprocmask(SIG_SETMASK, &old, NULL);
    return ready > 0;
}

static void write_to_own_stream(void *context, int stream, const uint8_t *bytes, size_t length) {
    Emulator *emulator = context;
    struct pollfd watched = {.fd = stream, .events = POLLOUT};
    while (length > 0 && is_running(emulator)) {
        if (!wait_for(emulator, &watched, 1, -1)) {
            continue;
        }
        ssize_t written = write(stream, bytes, length < PIPE_BUF ? length : PIPE_BUF);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EPIPE) {
            caught_signal = SIGPIPE;
        } else if (errno != EINTR && errno != EAGAIN) {
            return; /* As a PrintStream does, carry on when the output cannot be written. */
        }
    }
}

Emulator *emulator_start(const EmulatorOptions *options) {
    Emulator *emulator = memory_allocate(sizeof *emulator);
    emulator->options = options;
    emulator->link.output = options->output != NULL ? options->output : write_to_own_stream;
    emulator->link.context = options->output != NULL ? options->context : emulator;
    emulator->link.overhear = options->overhear;
    emulator->link.profile = options->profile;
    bool limited = options->timeout_seconds > 0 && options->timeout_seconds < INT_MAX;
    emulator->deadline = process_seconds() + (limited ? options->timeout_seconds : INT_MAX);

    caught_signal = 0;
    for (int i = 0; i < ENDING_SIGNAL_COUNT; i++) {
        sigaction(ending_signals[i], NULL, &emulator->old_actions[i]);
        if (emulator->old_actions[i].sa_handler != SIG_IGN) {
            sigaction(ending_signals[i], &(struct sigaction){.sa_handler = catch_signal}, NULL);
        }
    }

    LaunchCommand command;
    emulator->refusal = launch_command(options, &command);
    if (emulator->refusal == NULL) {
        fflush(NULL);
        emulator->refusal = child_start(&emulator->child, &command, options);
    }
    emulator->state = emulator->refusal == NULL ? EMULATOR_RUNNING : EMULATOR_FAILED;
    return emulator;
}

static void relay_output(Emulator *emulator) {
    uint8_t bytes[1 << 16];
    ssize_t length = read(emulator->child.output, bytes, sizeof bytes);
    if (length <= 0) {
        emulator->state = length == 0 ? EMULATOR_FAILED : emulator->state;
        return;
    }
    unsigned requests = emulator->link.input_requests;
    link_receive(&emulator->link, bytes, (size_t)length);
    if (emulator->link.input_requests != requests && emulator->options->board->emulator == BOARD_QEMU) {
        /* QEMU does not notice that a receiver was enabled until something wakes its main loop. */
        kill(emulator->child.pid, SIGIO);
    }
    if (emulator->link.phase == LINK_EXITED && emulator->state == EMULATOR_RUNNING) {
        emulator->state = EMULATOR_EXITED;
    } else if (length < SHORT_READ) {
        usleep(GATHER_MICROSECONDS);
    }
}

static void read_own_stdin(Link *link) {
    uint8_t bytes[PIPE_BUF];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length > 0) {
        link_queue(link, bytes, (size_t)length);
    } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
        link_queue_end(link);
    }
}

static void send_queued_input(Emulator *emulator) {
    const Buffer *queue = &emulator->link.queue;
    ssize_t written = write(emulator->child.input, queue->bytes, queue->length);
    if (written > 0) {
        link_dequeue(&emulator->link, (size_t)written);
    }
}

EmulatorState emulator_step(Emulator *emulator, int milliseconds, int wake_fd) {
    Link *link = &emulator->link;
    bool sends = link->input_requests > 0 && link->queue.length > 0;
    bool reads = link->input_requests > 0 && !sends && !link->input_ended && emulator->options->relay_stdin &&
                 !link->upload_requested && !link->in_upload;

    enum { OUTPUT, DIAGNOSTICS, INPUT, OWN_STDIN, WAKE, COUNT };

    struct pollfd watched[COUNT] = {
        [OUTPUT] = {.fd = emulator->child.output, .events = POLLIN},
        [DIAGNOSTICS] = {.fd = emulator->child.diagnostics, .events = POLLIN},
        [INPUT] = {.fd = sends ? emulator->child.input : -1, .events = POLLOUT},
        [OWN_STDIN] = {.fd = reads ? STDIN_FILENO : -1, .events = POLLIN},
        [WAKE] = {.fd = wake_fd, .events = POLLIN},
    };
    if (wait_for(emulator, watched, COUNT, milliseconds)) {
        if (watched[DIAGNOSTICS].revents != 0) {
            child_read_diagnostics(&emulator->child, &emulator->diagnostics);
        }
        if (watched[INPUT].revents != 0) {
            send_queued_input(emulator);
        }
        if (watched[OWN_STDIN].revents != 0) {
            read_own_stdin(link);
        }
        if (watched[OUTPUT].revents != 0) {
            relay_output(emulator);
        }
    }
    is_running(emulator);
    return emulator->state;
}

int emulator_exit_status(const Emulator *emulator) {
    return emulator->link.exit_status;
}

void emulator_send(Emulator *emulator, const uint8_t *bytes, size_t length) {
    link_queue(&emulator->link, bytes, length);
}

void emulator_send_end(Emulator *emulator) {
    link_queue_end(&emulator->link);
}

void emulator_resume(Emulator *emulator) {
    emulator->link.phase = LINK_IN_DATA;
    emulator->state = EMULATOR_RUNNING;
}

void emulator_request_upload(Emulator *emulator) {
    static const uint8_t request[] = {LINK_ESCAPE, LINK_UPLOAD};
    emulator->link.queue.length = emulator->link.upload_output.length = 0;
    emulator->link.upload_requested = write(emulator->child.input, request, sizeof request) > 0;
}

int emulator_take_upload_byte(Emulator *emulator) {
    Buffer *output = &emulator->link.upload_output;
    if (output->length == 0) {
        return -1;
    }
    uint8_t byte = output->bytes[0];
    memmove(output->bytes, output->bytes + 1, --output->length);
    return byte;
}

int emulator_qmp(const Emulator *emulator) {
    return emulator->refusal == NULL && emulator->options->board->emulator == BOARD_QEMU ? emulator->child.qmp
                                                                                         : -1;
}

int emulator_qtest(const Emulator *emulator) {
    return emulator->refusal == NULL ? emulator->child.qtest : -1;
}

static const char *explain_failure(Emulator *emulator, int wait_status) {
    Buffer *diagnostics = &emulator->diagnostics;
    while (diagnostics->length > 0 && diagnostics->bytes[diagnostics->length - 1] == '\n') {
        diagnostics->bytes[--diagnostics->length] = '\0';
    }
    const char *text = diagnostics->length > 0 ? (const char *)diagnostics->bytes : "";
    if (strstr(text, "qemu: fatal: Lockup") != NULL) {
        return "the CPU locked up: the image is not for this board, or the C stack overflowed with no MPU";
    }
    const char *how = WIFSIGNALED(wait_status) ? strsignal(WTERMSIG(wait_status))
                                               : string_format("status %d", WEXITSTATUS(wait_status));
    return string_format("%s stopped before the program ended (%s)%s%s", emulator->options->board->name, how,
                         *text != '\0' ? "\n" : "", text);
}

void emulator_stop(Emulator *emulator, EmulatorResult *result) {
    const EmulatorOptions *options = emulator->options;
    const char *message = "";
    int wait_status = 0;
    if (emulator->refusal == NULL) {
        /* Only extra arguments give the emulator files to save, such as a trace or a disk. */
        bool gently = options->extra_arguments != NULL && emulator->state != EMULATOR_FAILED;
        wait_status = child_stop(&emulator->child, gently, &emulator->diagnostics);
    }
    if (options->lan != NULL) {
        lan_end_program(options->lan, emulator->state == EMULATOR_EXITED);
    }
    result->state = emulator->state;
    switch (emulator->state) {
    case EMULATOR_RUNNING:
    case EMULATOR_EXITED:
        result->status = emulator->link.exit_status;
        break;
    case EMULATOR_TIMED_OUT:
        result->status = STATUS_TIMED_OUT;
        message = string_format("timed out after %g s", options->timeout_seconds);
        break;
    case EMULATOR_INTERRUPTED:
        result->status = STATUS_SIGNALLED + caught_signal;
        break;
    case EMULATOR_FAILED:
        result->status = STATUS_FAILED;
        message = emulator->refusal != NULL ? emulator->refusal : explain_failure(emulator, wait_status);
        break;
    }
    snprintf(result->message, sizeof result->message, "%s", message);

    for (int i = 0; i < ENDING_SIGNAL_COUNT; i++) {
        sigaction(ending_signals[i], &emulator->old_actions[i], NULL);
    }
    free(emulator->diagnostics.bytes);
    free(emulator->link.queue.bytes);
    free(emulator->link.upload_output.bytes);
    free(emulator);
}

void emulator_run(const EmulatorOptions *options, EmulatorResult *result) {
    Emulator *emulator = emulator_start(options);
    while (emulator_step(emulator, -1, -1) == EMULATOR_RUNNING) {
    }
    emulator_stop(emulator, result);
}
