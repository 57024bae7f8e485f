/* Which of the VM's functions give way to their stand-ins (vm/runtime/stand_ins/stand_in.h). */
#pragma once

#include "linker/link/link.h"

/* Adds the options that have the toolchain's linker do so. */
void stand_ins_choose(Link *link, Strings *command);
