#include "qemu/child.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DIAGNOSTICS_LIMIT = 1 << 16, GRACE_MILLISECONDS = 3000 };

/* Both ends lie above the numbers that the child's descriptors get, even if our own stdin is closed. */
static void open_channel(int ends[2], bool both_ways) {
    if ((both_ways ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0) {
        report_fatal("cannot connect to the emulator: %s", strerror(errno));
    }
    for (int i = 0; i < 2; i++) {
        int low = ends[i];
        ends[i] = fcntl(low, F_DUPFD_CLOEXEC, LAUNCH_QMP_FD + 1);
        close(low);
    }
}

static void close_if_open(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static _Noreturn void become(const LaunchCommand *command, pid_t parent) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) {
        _exit(CHILD_NOT_RUN);
    }
    /* QEMU aborts when the emulated core locks up. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const char *program = command->arguments.items[0];
    execvp(program, (char *const *)command->arguments.items);
    if (errno == ENOENT && command->packages != NULL) {
        dprintf(STDERR_FILENO, "%s is not installed; on Debian: apt-get install %s", program,
                command->packages);
    } else {
        dprintf(STDERR_FILENO, "cannot run %s: %s", program, strerror(errno));
    }
    _exit(CHILD_NOT_RUN);
}

void child_start(Child *child, const LaunchCommand *command, bool control) {
    int input[2];
    int output[2];
    int diagnostics[2];
    int qmp[2] = {-1, -1};
    int qtest[2] = {-1, -1};
    open_channel(input, false);
    open_channel(output, false);
    open_channel(diagnostics, false);
    if (control) {
        open_channel(qmp, true);
        open_channel(qtest, true);
    }

    pid_t parent = getpid();
    pid_t pid = fork();
    if (pid < 0) {
        report_fatal("cannot start the emulator: %s", strerror(errno));
    }
    if (pid == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(diagnostics[1], STDERR_FILENO);
        if (control) {
            dup2(qtest[1], LAUNCH_QTEST_FD);
            dup2(qmp[1], LAUNCH_QMP_FD);
        }
        become(command, parent);
    }
    setpgid(pid, pid);
    close(output[1]);
    close(diagnostics[1]);
    close_if_open(&qmp[1]);
    close_if_open(&qtest[1]);
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    *child = (Child){.pid = pid,
                     .input = input[1],
                     .input_reader = input[0],
                     .output = output[0],
                     .diagnostics = diagnostics[0],
                     .qmp = qmp[0],
                     .qtest = qtest[0]};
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
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR) {
    }
    drain_diagnostics(child, diagnostics);
    close_if_open(&child->input);
    close_if_open(&child->input_reader);
    close_if_open(&child->diagnostics);
    close_if_open(&child->qmp);
    close_if_open(&child->qtest);
    return status;
}
