#include "qemu/child.h"
#include "linker/support/report.h"
#include "qemu/answerer.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DIAGNOSTICS_LIMIT = 1 << 16, GRACE_MILLISECONDS = 3000 };

/* Puts it above the numbers that the emulator's descriptors get, even if our own stdin is closed. */
static int make_way(int low) {
    int high = fcntl(low, F_DUPFD_CLOEXEC, LAUNCH_FREE_FD);
    close(low);
    return high;
}

static void open_channel(int ends[2], bool both_ways) {
    if ((both_ways ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0) {
        report_fatal("cannot connect to the emulator: %s", strerror(errno));
    }
    for (int i = 0; i < 2; i++) {
        ends[i] = make_way(ends[i]);
    }
}

static void close_if_open(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

/* Runs in the child, before the program takes its place. */
static void prepare(void *parent) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != *(const pid_t *)parent) {
        raise(SIGKILL);
    }
    /* QEMU aborts when the emulated core locks up. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

const char *child_start(Child *child, const LaunchCommand *command, const EmulatorOptions *options) {
    int input[2];
    int output[2];
    int diagnostics[2];
    int questions[2];
    int answers[2];
    int qmp[2] = {-1, -1};
    int qtest[2] = {-1, -1};
    open_channel(input, false);
    open_channel(output, false);
    open_channel(diagnostics, false);
    open_channel(questions, false);
    open_channel(answers, false);
    if (options->control) {
        open_channel(qmp, true);
        open_channel(qtest, true);
    }
    int wire = options->lan != NULL ? make_way(lan_connect(options->lan)) : -1;
    bool answerer_has_wire = wire >= 0 && lan_port(options->lan)->kind == LAN_CHANNEL;

    int sources[] = {questions[1], answers[0], qtest[1], qmp[1], answerer_has_wire ? -1 : wire};
    int targets[] = {CHANNEL_QUESTIONS_DESCRIPTOR, CHANNEL_ANSWERS_DESCRIPTOR, LAUNCH_QTEST_FD, LAUNCH_QMP_FD,
                     LAUNCH_WIRE_FD};
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        sources[count] = sources[i];
        targets[count] = targets[i];
        count += sources[i] >= 0;
    }

    const char *const *arguments = command->arguments.items;
    GPid pid;
    GError *error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(NULL, arguments, NULL,
                                          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                              G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                          prepare, &(pid_t){getpid()}, input[0], output[1], diagnostics[1],
                                          sources, targets, count, &pid, NULL, NULL, NULL, &error)) {
        return error->code == G_SPAWN_ERROR_NOENT && command->packages != NULL
                   ? string_format("%s is not installed; on Debian: apt-get install %s", arguments[0],
                                   command->packages)
                   : error->message;
    }
    close(output[1]);
    close(diagnostics[1]);
    close(questions[1]);
    close(answers[0]);
    close_if_open(&qmp[1]);
    close_if_open(&qtest[1]);
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    *child =
        (Child){.pid = pid,
                .answerer = answerer_start(options, questions[0], answers[1], answerer_has_wire ? wire : -1),
                .input = input[1],
                .input_reader = input[0],
                .output = output[0],
                .diagnostics = diagnostics[0],
                .qmp = qmp[0],
                .qtest = qtest[0]};
    close_if_open(&wire);
    return NULL;
}

void child_read_diagnostics(Child *child, Buffer *text) {
    char bytes[4096];
    ssize_t length = read(child->diagnostics, bytes, sizeof bytes);
    if (length > 0 && text->length < DIAGNOSTICS_LIMIT) {
        buffer_append(text, bytes, (size_t)length);
    } else if (length == 0) {
        close_if_open(&child->diagnostics);
    }
}

/* Until the child is gone, or has been silent for the grace period. */
static void drain_diagnostics(Child *child, Buffer *text) {
    struct pollfd watched = {.fd = child->diagnostics, .events = POLLIN};
    while (child->diagnostics >= 0 && text->length < DIAGNOSTICS_LIMIT &&
           poll(&watched, 1, GRACE_MILLISECONDS) > 0) {
        child_read_diagnostics(child, text);
    }
}

int child_stop(Child *child, bool gently, Buffer *diagnostics) {
    close_if_open(&child->output);
    if (gently) {
        kill(child->pid, SIGTERM);
        drain_diagnostics(child, diagnostics);
    }
    kill(-child->pid, SIGKILL);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child->pid, &status, 0));
    TEMP_FAILURE_RETRY(waitpid(child->answerer, NULL, 0));
    drain_diagnostics(child, diagnostics);
    close_if_open(&child->input);
    close_if_open(&child->input_reader);
    close_if_open(&child->diagnostics);
    close_if_open(&child->qmp);
    close_if_open(&child->qtest);
    return status;
}
