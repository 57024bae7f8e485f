/* What the linker has to know of a core. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *core; /* As a board's description names it. */
    bool is_host;     /* The 32-bit x86 port. */
    bool has_thumb_2; /* Its interpreter has vm/model/code/variants.h, and it runs compiled code. */
    bool has_float_unit;
    bool has_double_unit;
} Target;

/* An unknown name is fatal. */
const Target *target_of_core(const char *core);
