#include "linker/support/process.h"

#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_NOT_STARTED = 127, STATUS_SIGNALLED = 128 };

void process_require(const char *program, const char *package) {
    if (g_find_program_in_path(program) == NULL)
        report_fatal("%s is not on PATH; on Debian, install the package %s", program, package);
}

static _Noreturn void become(const char *folder, const Strings *arguments, int output) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    if (folder == NULL || chdir(folder) == 0)
        execvp(arguments->items[0], (char *const *)arguments->items);
    report_note("cannot start %s: %s", arguments->items[0], strerror(errno));
    _exit(STATUS_NOT_STARTED);
}

static int run(const char *folder, const Strings *arguments, Buffer *output,
               void (*see)(const Buffer *output)) {
    int channel[2] = {-1, STDERR_FILENO};
    fflush(NULL);
    pid_t child = output == NULL || pipe2(channel, O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0)
        report_fatal("cannot start %s: %s", arguments->items[0], strerror(errno));
    if (child == 0)
        become(folder, arguments, channel[1]);

    if (output != NULL) {
        close(channel[1]);
        buffer_append(output, "", 0);
        uint8_t chunk[4096];
        for (ssize_t length; (length = TEMP_FAILURE_RETRY(read(channel[0], chunk, sizeof chunk))) > 0;) {
            buffer_append(output, chunk, (size_t)length);
            if (see != NULL)
                see(output);
        }
        close(channel[0]);
    }
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status);
}

int process_run(const Strings *arguments, Buffer *output) {
    return run(NULL, arguments, output, NULL);
}

int process_watch(const Strings *arguments, Buffer *output, void (*see)(const Buffer *output)) {
    return run(NULL, arguments, output, see);
}

int process_run_in(const char *folder, const Strings *arguments, Buffer *output) {
    return run(folder, arguments, output, NULL);
}

const char *process_check(const char *folder, const Strings *arguments) {
    Buffer output = {0};
    if (process_run_in(folder, arguments, &output) != 0)
        report_fatal("%s failed:\n%s", arguments->items[0], string_trimmed((char *)output.bytes));
    return (const char *)output.bytes;
}

char *process_describe(const Strings *arguments) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    Buffer line = {0};
    for (size_t i = 0; i < arguments->count; i++) {
        const char *argument = arguments->items[i];
        bool quoted = *argument == '\0' || argument[strspn(argument, plain)] != '\0';
        buffer_printf(&line, "%s%s", i == 0 ? "" : " ", quoted ? g_shell_quote(argument) : argument);
    }
    return (char *)line.bytes;
}

double process_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}
