/* barebean monitor: a serial console. The terminal keeps its own line editing, so nothing needs restoring. */
#include "cli/commands.h"

#include "cli/serial.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { STATUS_TIMED_OUT = 124, LONGEST_POLL_MILLISECONDS = 1000 };

typedef struct {
    uint8_t bytes[256];
    size_t start, end;
    bool ended;
} Typed;

static void show_output(int port, const char *name) {
    uint8_t bytes[4096];
    ssize_t length = read(port, bytes, sizeof bytes);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        report_fatal("%s was disconnected", name);
    if (length > 0 && (fwrite(bytes, (size_t)length, 1, stdout) != 1 || fflush(stdout) != 0))
        report_fatal("cannot write the output: %s", strerror(errno));
}

static void read_input(Typed *typed) {
    ssize_t length = read(STDIN_FILENO, typed->bytes, sizeof typed->bytes);
    typed->start = 0;
    typed->end = length > 0 ? (size_t)length : 0;
    typed->ended = length <= 0;
}

static void send_input(int port, Typed *typed) {
    ssize_t length = write(port, typed->bytes + typed->start, typed->end - typed->start);
    typed->start += length > 0 ? (size_t)length : 0;
}

int monitor_relay(int port, const Options *options) {
    if (isatty(STDIN_FILENO))
        report_note("connected to %s; Ctrl-C ends", options->port);
    double deadline = options->timeout_seconds > 0 ? process_seconds() + options->timeout_seconds : INFINITY;
    Typed typed = {0};
    for (double left; (left = deadline - process_seconds()) > 0;) {
        bool sending = typed.start < typed.end;
        struct pollfd watched[] = {{.fd = port, .events = sending ? POLLIN | POLLOUT : POLLIN},
                                   {.fd = sending || typed.ended ? -1 : STDIN_FILENO, .events = POLLIN}};
        poll(watched, 2, (int)fmin(ceil(left * 1e3), LONGEST_POLL_MILLISECONDS));
        if ((watched[0].revents & ~POLLOUT) != 0)
            show_output(port, options->port);
        if ((watched[0].revents & POLLOUT) != 0)
            send_input(port, &typed);
        if (watched[1].revents != 0)
            read_input(&typed);
    }
    report_note("timed out after %g s", options->timeout_seconds);
    return STATUS_TIMED_OUT;
}

int command_monitor(const Options *options) {
    return monitor_relay(serial_open(options), options);
}
