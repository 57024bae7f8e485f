/* The cores. All that differs between them, for the linker and for the C compiler, follows from this table.
 */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *core; /* As a board's description names it. */
    const char *cpu;  /* As gcc names an Arm core, and its FPU if it has one. */
    const char *fpu;
    bool is_host;    /* The 32-bit x86 port. */
    bool is_checked; /* It has sanitizers, and the VM's own checks. */
    bool has_thumb_2;
    bool has_float_unit;
    bool has_double_unit;
} Target;

/* The last has no name. */
extern const Target targets[];

/* NULL for an unknown name. */
const Target *target_of_core(const char *core);

/* Whether a core has the instructions of code that was compiled for another. */
bool target_can_run(const Target *core, const Target *code);
