/* The running application's archive and launch settings. They are set before any Java runs. */
#pragma once

#include "vm/model/archive/archive.h"
#include "vm/runtime/core/regions.h"

extern Archive vm_archive;
extern Launch vm_launch;

/* Checks the archive, and sets vm_archive. Returns NULL, or why the application cannot start. */
const char *options_open_archive(const VmRegions *regions);
