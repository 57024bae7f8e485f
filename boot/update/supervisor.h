/* The start of open firmware, before the VM. hal/supervisor.h has the rest of the supervisor. */
#pragma once

#include "hal/supervisor.h"
#include "vm/vm.h"

/* Receives an upload if one was asked for, and points the regions at the application. */
void supervisor_start(VmRegions *regions);

/* For hal_supervisor. */
extern const HalSupervisor supervisor_hooks;
