/* The host port as a process: failing, restarting, and what outlasts a restart. */
#include "hal/host/host.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char **host_arguments;

_Noreturn void host_fail(const char *text) {
    fprintf(stderr, "%s: %s\n", text, strerror(errno));
    exit(HOST_EXIT_USAGE);
}

_Noreturn void host_restart(void) {
    execv("/proc/self/exe", host_arguments);
    host_fail("Cannot restart");
}

void host_remember(const char *name, uint32_t number) {
    char text[sizeof "4294967295"];
    snprintf(text, sizeof text, "%u", number);
    setenv(name, text, 1);
}

uint32_t host_recall(const char *name) {
    const char *text = getenv(name);
    return text != NULL ? strtoul(text, NULL, 10) : 0;
}
