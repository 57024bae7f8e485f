/* Writing a module as a relocatable ELF file, which the firmware's C code is then linked with. */
#pragma once

#include "linker/link/output.h"

/* This uses the output up. */
void object_write(Output *out, const Target *target, const char *path);
