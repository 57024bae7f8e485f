/* What `barebean run --profile` makes of the board's samples (vm/runtime/interpret/profile.c). */
#pragma once

#include "linker/support/buffer.h"

/* Prints the hottest methods to stderr, and writes the folded stacks to the file. */
void profile_report(Text samples, const char *path);

/* Adds the lines of a file of folded stacks. Any other file is fatal, and so is one with no samples. */
void profile_read(const char *path, Strings *stacks);
