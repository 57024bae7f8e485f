/* Telling make of the built-in boards. mk/firmware.mk lists the variables. */
#pragma once

#include "linker/firmware/build.h"

/* A built-in board's build, in a checkout. */
Build plan_build(const char *objects, const char *libc, const char *board);

/* Writes OBJECTS/plan.mk. It writes each board's headers and its part of the plan, parts.txt, too, which
 * change only if they must. */
void plan_write(const char *objects, const char *libc);
