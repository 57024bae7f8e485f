#include "linker/link/target.h"

#include <string.h>

const Target targets[] = {
    {"m0", "cortex-m0", .has_thumb_2 = false},
    {"m3", "cortex-m3", .has_thumb_2 = true},
    {"m4f", "cortex-m4", "fpv4-sp-d16", .has_thumb_2 = true, .has_float_unit = true},
    {"m7", "cortex-m7", "fpv5-d16", .has_thumb_2 = true, .has_float_unit = true, .has_double_unit = true},
    {"m33", "cortex-m33", "fpv5-sp-d16", .has_thumb_2 = true, .has_float_unit = true},
    {"host", .is_host = true},
    {"host-checked", .is_host = true, .is_checked = true},
    {0},
};

const Target *target_of_core(const char *core) {
    for (const Target *target = targets; target->core != NULL; target++) {
        if (strcmp(target->core, core) == 0) {
            return target;
        }
    }
    return NULL;
}

bool target_can_run(const Target *core, const Target *code) {
    if (code->fpu == NULL) {
        return core->has_thumb_2 || !code->has_thumb_2;
    }
    /* An FPU's name starts with its version, and each has the instructions of those before. */
    return core->fpu != NULL && strncmp(core->fpu, code->fpu, strlen("fpvN")) >= 0 &&
           (core->has_double_unit || !code->has_double_unit);
}
