/*
 * Open firmware for one application. It has the whole VM, and its ROM has the library classes that the
 * application needs, which take far less flash there than as class files, and no method area. It has no slots
 * for uploads: the archive follows it directly, and may take the rest of the flash.
 */
#pragma once

#include "linker/link/prelink.h"

typedef struct {
    const char *elf; /* NULL if no firmware leaves enough room. */
    uint32_t archive_address;
    uint32_t room;
} TailoredFirmware;

/* The board must have FIT_LIBRARY. Call it after prelink_travelling_classes, for the same program. */
TailoredFirmware tailored_build(const Program *program, const char *board, size_t archive_size);
