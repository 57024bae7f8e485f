/* What `barebean run --profile` makes of the board's samples (vm/runtime/interpret/profile.c). */
#pragma once

#include "vm/model/text.h"

/* Prints the hottest methods to stderr, and writes the folded stacks to the file. */
void profile_report(Text samples, const char *path);
