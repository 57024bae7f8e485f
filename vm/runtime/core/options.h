/* The running application's archive and launch settings. They are set before any Java runs. */
#pragma once

#include "vm/model/archive/archive.h"

extern Archive vm_archive;
extern Launch vm_launch;
