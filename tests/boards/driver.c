/*
 * Runs an image through qemu/emulator.h, with no Java involved.
 *
 *   driver BOARD IMAGE [--count] [--timeout SECONDS] [--archive FILE] [--qmp LINE] [--qtest LINE]
 *
 * A line for a control socket is sent once the program has ended, and its answer is printed.
 */
#include "linker/board/reader.h"
#include "linker/support/files.h"
#include "qemu/emulator.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Prints the first line that comes back with the expected start. */
static void ask(int socket, const char *question, const char *expected) {
    dprintf(socket, "%s\n", question);
    FILE *answers = fdopen(dup(socket), "r");
    char line[1024];
    while (fgets(line, sizeof line, answers) != NULL && strncmp(line, expected, strlen(expected)) != 0) {
    }
    fputs(line, stdout);
    fclose(answers);
}

int main(int count, char **arguments) {
    EmulatorOptions options = {.board = board_read(file_installed("source"), arguments[1]),
                               .image = arguments[2],
                               .relay_stdin = true};
    const char *qmp = NULL;
    const char *qtest = NULL;
    for (int i = 3; i < count; i++) {
        if (strcmp(arguments[i], "--count") == 0) {
            options.count = true;
        } else if (strcmp(arguments[i], "--timeout") == 0) {
            options.timeout_seconds = strtod(arguments[++i], NULL);
        } else if (strcmp(arguments[i], "--archive") == 0) {
            options.archive = arguments[++i];
        } else if (strcmp(arguments[i], "--qmp") == 0) {
            qmp = arguments[++i];
        } else if (strcmp(arguments[i], "--qtest") == 0) {
            qtest = arguments[++i];
        }
    }
    options.control = qmp != NULL || qtest != NULL;

    Emulator *emulator = emulator_start(&options);
    EmulatorState state;
    while ((state = emulator_step(emulator, -1, -1)) == EMULATOR_RUNNING) {
    }
    if (state == EMULATOR_EXITED && qmp != NULL) {
        ask(emulator_qmp(emulator), "{\"execute\": \"qmp_capabilities\"}", "{\"return\"");
        ask(emulator_qmp(emulator), qmp, "{\"return\"");
    }
    if (state == EMULATOR_EXITED && qtest != NULL) {
        ask(emulator_qtest(emulator), qtest, "");
    }
    EmulatorResult result;
    emulator_stop(emulator, &result);
    if (result.message[0] != '\0') {
        fprintf(stderr, "%s\n", result.message);
    }
    return result.status;
}
