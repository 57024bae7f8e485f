/* How C is compiled and linked for a core. `libc` is "picolibc" or "newlib". */
#pragma once

#include "linker/link/target.h"
#include "linker/support/buffer.h"

/* The name of a program of the core's toolchain, such as "gcc". */
const char *compiler_tool(const Target *target, const char *name);

/* Fatal unless the toolchain is installed. */
void compiler_require(const Target *target);

/* The flags that choose the instruction set and the calling convention. */
Strings compiler_machine(const Target *target);

/* gcc, with those flags and the C library. */
Strings compiler_command(const Target *target, const char *libc);

/* What every source of firmware needs besides. */
Strings compiler_flags(void);

/* How to optimize one source, which is named as from the tree. */
Strings compiler_tuning(const Target *target, const char *source);

/* gcc, ready for a linker script and objects. */
Strings compiler_link_command(const Target *target, const char *libc);
