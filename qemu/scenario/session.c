#include "qemu/scenario/session.h"

#include "linker/support/files.h"
#include "qemu/launch.h"
#include "qemu/scenario/devices.h"
#include <fcntl.h>
#include <glib.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

enum { REPLY_SECONDS = 60, LONGEST_POLL_MILLISECONDS = 50 };

/* QEMU stamps its traces with the time of day. */
double session_seconds(void) {
    return (double)g_get_real_time() / G_USEC_PER_SEC;
}

static void record_change(void *context, unsigned pin, Level level) {
    Session *session = context;
    double elapsed = session->started ? fmax(session->line_seconds - session->start_seconds, 0) : 0;
    waveform_record(&session->waveform, (uint64_t)(elapsed * 1e6), pin, level);
}

void session_record(Session *session, unsigned pin, Level level) {
    session->line_seconds = session_seconds();
    record_change(session, pin, level);
}

static void relay_console(void *context, int stream, const uint8_t *bytes, size_t length) {
    Session *session = context;
    buffer_append(&session->console.received, bytes, length);
    FILE *file = stream == STDERR_FILENO ? stderr : stdout;
    fwrite(bytes, 1, length, file);
    fflush(file);
}

/* QEMU stamps a line with PID@SECONDS, or from 10.1 on by ISO 8601. Any other line counts as written now. */
static double seconds_of_stamp(const char *line) {
    double seconds = 0;
    if (sscanf(line, "%*u@%lf", &seconds) == 1)
        return seconds;
    struct tm date = {0};
    const char *fraction = strptime(line, "%Y-%m-%dT%H:%M:%S", &date);
    return fraction != NULL ? (double)timegm(&date) + strtod(fraction, NULL) : session_seconds();
}

static void read_pin_line(Session *session, const char *line) {
    const Wiring *wiring = session->plan->wiring;
    const char *event = strstr(line, wiring->log_event);
    if (event == NULL)
        return;
    double board_seconds = 0;
    session->line_seconds = sscanf(line, "IRQ %*s %*u %lf", &board_seconds) == 1
                                ? session->start_seconds + board_seconds
                                : seconds_of_stamp(line);
    wiring->read_log(&session->probe, event + strlen(wiring->log_event));
}

static void read_qmp_line(Session *session, const char *line) {
    json_t *message = json_loads(line, 0, NULL);
    if (json_object_get(message, "return") != NULL || json_object_get(message, "error") != NULL) {
        session->reply = string_format("%s", line);
        session->answer = json_incref(message);
    }
    session->needs_inputs |= g_strcmp0(json_string_value(json_object_get(message, "event")), "RESET") == 0;
    json_decref(message);
}

static void read_channels(Session *session) {
    const char *line = NULL;
    channel_exchange(&session->console);
    for (size_t i = 0; i < session->plan->device_count; i++)
        channel_exchange(&session->plan->devices[i].channel);
    for (channel_exchange(&session->qmp); (line = channel_take_line(&session->qmp)) != NULL;)
        read_qmp_line(session, line);
    for (channel_exchange(&session->qtest); (line = channel_take_line(&session->qtest)) != NULL;) {
        if (string_starts_with(line, "IRQ"))
            read_pin_line(session, line);
        else
            session->reply = string_format("%s", line);
    }
    for (channel_exchange(&session->log); (line = channel_take_line(&session->log)) != NULL;)
        read_pin_line(session, line);
}

bool session_poll(Session *session, double deadline) {
    int milliseconds =
        (int)fmin(fmax(ceil((deadline - session_seconds()) * 1e3), 0), LONGEST_POLL_MILLISECONDS);
    if (session->state == EMULATOR_RUNNING)
        session->state = emulator_step(session->emulator, milliseconds, session->watcher);
    else if (session->state == EMULATOR_EXITED)
        poll(&(struct pollfd){.fd = session->watcher, .events = POLLIN}, 1, milliseconds);
    /* QEMU misses that firmware has enabled a UART's receiver, until something wakes it. A space does. */
    if (milliseconds != 0 && session->plan->device_count != 0 && session->plan->board->emulator == BOARD_QEMU)
        buffer_append(&session->qmp.unsent, " ", 1);
    read_channels(session);
    return session->state == EMULATOR_RUNNING || session->state == EMULATOR_EXITED;
}

/* The console is relayed meanwhile, or the emulator could be stuck in writing to it. */
static bool ask(Session *session, Channel *channel, const char *question) {
    session->reply = NULL;
    session->answer = NULL;
    buffer_printf(&channel->unsent, "%s\n", question);
    read_channels(session);
    double deadline = session_seconds() + REPLY_SECONDS;
    while (session->reply == NULL && session_seconds() < deadline)
        if (!session_poll(session, deadline))
            return false;
    const char *reply = session->reply != NULL ? session->reply : "nothing", *description = NULL;
    if (string_starts_with(reply, "OK") || json_object_get(session->answer, "return") != NULL)
        return true;
    session->problem = json_unpack(session->answer, "{s:{s:s}}", "error", "desc", &description) == 0
                           ? string_format("QEMU says \"%s\"", description)
                           : string_format("the emulator answered %s", reply);
    return false;
}

const json_t *session_qmp(Session *session, const char *command, json_t *arguments) {
    const json_t *request = json_pack("{s:s, s:o*}", "execute", command, "arguments", arguments);
    return ask(session, &session->qmp, json_dumps(request, 0)) ? json_object_get(session->answer, "return")
                                                               : NULL;
}

bool session_qtest(Session *session, const char *line) {
    return ask(session, &session->qtest, line);
}

static void watch(const Session *session, const Channel *channel) {
    if (channel->input < 0)
        return;
    fcntl(channel->input, F_SETFL, fcntl(channel->input, F_GETFL) | O_NONBLOCK);
    epoll_ctl(session->watcher, EPOLL_CTL_ADD, channel->input, &(struct epoll_event){.events = EPOLLIN});
}

static const char *const *emulator_arguments(Session *session, bool watch_pins) {
    const Wiring *wiring = session->plan->wiring;
    Strings arguments = {0};
    strings_add(&arguments, "-S");
    devices_connect(session->plan, &arguments, &session->options.uarts);
    if (watch_pins && wiring->log_option != NULL) {
        session->log.input = channel_open_pipe(file_temporary("log"));
        /* QEMU takes a % in the log's path for a format, so it gets a descriptor to inherit instead. */
        const char *path = string_format("/dev/fd/%d", fcntl(session->log.input, F_DUPFD, LAUNCH_FREE_FD));
        STRINGS_ADD(&arguments, wiring->log_option, wiring->log_value, "-D", path, "-msg", "timestamp=on");
    }
    return arguments.items;
}

bool session_open(Session *session, Plan *plan, const EmulatorOptions *options, bool watch_pins) {
    *session = (Session){.plan = plan, .options = *options, .console.input = -1, .log.input = -1};
    session->probe = (Probe){.wiring = plan->wiring, .listener = record_change, .context = session};
    BoardEmulator kind = plan->board->emulator;
    session->options.control = kind != BOARD_HOST;
    if (plan->path != NULL) {
        session->options.relay_stdin = false;
        session->options.output = relay_console;
        session->options.context = session;
    }
    if (kind != BOARD_HOST)
        session->options.extra_arguments = emulator_arguments(session, watch_pins);
    session->emulator = emulator_start(&session->options);
    session->qmp.input = session->qmp.output = kind != BOARD_HOST ? emulator_qmp(session->emulator) : -1;
    session->qtest.input = session->qtest.output =
        kind != BOARD_HOST ? emulator_qtest(session->emulator) : -1;

    session->watcher = epoll_create1(EPOLL_CLOEXEC);
    watch(session, &session->qmp);
    watch(session, &session->qtest);
    watch(session, &session->log);
    for (size_t i = 0; i < plan->device_count; i++)
        watch(session, &plan->devices[i].channel);

    if (kind == BOARD_RP2040JS && watch_pins)
        return session_qtest(session, "irq_intercept_out gpio");
    return kind != BOARD_QEMU || session_qmp(session, "qmp_capabilities", NULL);
}

bool session_start(Session *session) {
    if (session->started)
        return true;
    session->started = true;
    session->start_seconds = session_seconds();
    BoardEmulator kind = session->plan->board->emulator;
    return kind == BOARD_QEMU ? session_qmp(session, "cont", NULL) != NULL
                              : kind == BOARD_HOST || session_qtest(session, "cont");
}

double session_board_seconds(Session *session) {
    if (!session->started)
        return 0;
    if (session->plan->board->emulator != BOARD_RP2040JS)
        return session_seconds() - session->start_seconds;
    bool is_up = session->state == EMULATOR_RUNNING || session->state == EMULATOR_EXITED;
    return is_up && session_qtest(session, "clock") ? strtod(session->reply + strlen("OK"), NULL)
                                                    : fmax(session->line_seconds - session->start_seconds, 0);
}

void session_close(Session *session, EmulatorResult *result) {
    /* A board that goes on filling the log's pipe would keep QEMU from saving its disks. */
    if (session->log.input >= 0 && session->state == EMULATOR_RUNNING)
        session_qmp(session, "stop", NULL);
    read_channels(session);
    emulator_stop(session->emulator, result);
    close(session->watcher);
}
