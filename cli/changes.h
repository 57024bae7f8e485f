/* Noticing that a file of the command line's program was saved. */
#pragma once

#include "cli/options.h"

/* A descriptor that can be read when something happens in the program's folders. */
int changes_open(const Options *options);

/* Waits until the folders are quiet, and returns whether a source, a class file or a JAR changed. */
bool changes_take(int descriptor);
