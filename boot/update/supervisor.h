/* The start of open firmware, before the VM. hal/supervisor.h has the rest of the supervisor. */
#pragma once

#include "vm/vm.h"
#include <stddef.h>

/* Receives an upload if one was asked for, and points the regions at the application. NULL in a sealed image.
 */
void supervisor_start(VmRegions *regions) __attribute__((weak));
