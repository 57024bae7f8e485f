/*
 * The firmware of users' own boards, in barebean/firmware under XDG_CACHE_HOME. An entry is a folder that is
 * named for all that it depends on. It appears whole or not at all, and never changes.
 */
#pragma once

#include "linker/firmware/parts.h"

/* The folder with the firmware's files. If there is none yet, this says so and builds it. */
const char *cache_firmware(const Board *board, FirmwareKind kind);
