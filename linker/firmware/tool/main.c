/*
 * What make runs to take one step of linker/firmware/build.h for a built-in board. It is the command's own
 * code, linked without the rest, so that a change elsewhere in the command leaves the firmware alone.
 */
#include "linker/firmware/inspect.h"
#include "linker/firmware/tool/plan.h"
#include "linker/support/report.h"

static void inspect_open(const Build *build) {
    inspect_firmware(build, FIRMWARE_OPEN);
}

static void inspect_sealed(const Build *build) {
    inspect_firmware(build, FIRMWARE_SEALED);
}

static const struct {
    const char *name;
    void (*take)(const Build *build);
} steps[] = {
    {"scripts", build_scripts},         {"boot", build_boot},          {"sealed", build_sealed_archive},
    {"library", build_library},         {"open", build_open_firmware}, {"inspect-open", inspect_open},
    {"inspect-sealed", inspect_sealed},
};

int main(int count, char **arguments) {
    if (count == 4 && strcmp(arguments[3], "plan") == 0) {
        plan_write(arguments[1], arguments[2]);
        return 0;
    }
    for (size_t i = 0; count == 5 && i < sizeof steps / sizeof *steps; i++) {
        if (strcmp(arguments[3], steps[i].name) == 0) {
            Build build = plan_build(arguments[1], arguments[2], arguments[4]);
            steps[i].take(&build);
            return 0;
        }
    }
    report_fatal("usage: %s OBJECTS LIBC (plan | STEP BOARD)", arguments[0]);
}
