/* Building the firmware of a user's own board, from an installation's sources and its compiled VM. */
#pragma once

#include "linker/firmware/parts.h"

/* A digest of all that the firmware depends on, in hexadecimal. */
const char *own_digest(const Board *board);

/* Leaves the files of linker/firmware/build.h in a folder. It uses the linker, so an earlier Link ends. */
void own_build(const Board *board, FirmwareKind kind, const char *output);
