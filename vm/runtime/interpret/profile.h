/* The sampling profiler behind `barebean run --profile`. A sealed image has it only if it was built for that.
 */
#pragma once

#include "vm/runtime/core/regions.h"

typedef struct Profiler {
    /* Takes a little from the end of the heap's region, and replaces vm.handlers. */
    void (*start)(VmRegions *regions);
} Profiler;

extern const Profiler profile_sampling;
