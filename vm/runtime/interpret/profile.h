/* The sampling profiler behind `barebean run --profile`. A sealed image has it only if it was built for that.
 */
#pragma once

#include "vm/vm.h"

/* Takes a little from the end of the heap's region, and replaces vm.handlers. */
__attribute__((weak)) void profile_start(VmRegions *regions);
