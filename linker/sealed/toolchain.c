#include "linker/sealed/toolchain.h"

#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

enum { MAX_ARGUMENTS_SIZE = 1 << 16 };

char *toolchain_file(const char *board, const char *name) {
    char *path = file_installed(string_format("boards/%s/%s", board, name));
    if (!file_exists(path)) {
        report_fatal("%s is missing; build it with `make board-%s`", path, board);
    }
    return path;
}

static Strings lines_of(Text text) {
    Strings lines = {0};
    char *rest = string_of_text(text);
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (*line != '\0') {
            strings_add(&lines, line);
        }
    }
    return lines;
}

Strings toolchain_command(const char *board) {
    const char *path = toolchain_file(board, "sealed.args");
    Strings command = lines_of(file_read(path, MAX_ARGUMENTS_SIZE));
    if (command.count == 0) {
        report_fatal("%s names no compiler", path);
    }
    process_require(command.items[0],
                    string_starts_with(command.items[0], "arm-") ? "gcc-arm-none-eabi" : "gcc-multilib");
    return command;
}

static Strings output_lines(const Strings *command) {
    Buffer output = {0};
    if (process_run(command, &output) != 0) {
        report_fatal("%s failed: %s", process_describe(command), string_of_text(buffer_text(&output)));
    }
    return lines_of(buffer_text(&output));
}

Strings toolchain_functions(const char *board, const char *object) {
    Strings query = toolchain_command(board);
    strings_add(&query, "-print-prog-name=nm");
    Strings command = output_lines(&query);
    STRINGS_ADD(&command, "--defined-only", "--extern-only", "--format=just-symbols", object);
    return output_lines(&command);
}
