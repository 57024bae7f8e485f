#include "linker/link/target.h"

#include "linker/support/report.h"
#include <string.h>

static const Target targets[] = {
    {"m0", .has_thumb_2 = false},
    {"m3", .has_thumb_2 = true},
    {"m4f", .has_thumb_2 = true, .has_float_unit = true},
    {"m7", .has_thumb_2 = true, .has_float_unit = true, .has_double_unit = true},
    {"m33", .has_thumb_2 = true, .has_float_unit = true},
    {"host", .is_host = true},
    {"host-checked", .is_host = true},
};

const Target *target_of_core(const char *core) {
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(targets[i].core, core) == 0) {
            return &targets[i];
        }
    }
    report_fatal("there is no core named '%s'", core);
}
