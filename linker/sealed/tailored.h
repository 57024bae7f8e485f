/*
 * Open firmware for one application. It has the whole VM, and its own module has the library classes that the
 * application needs. It has no slots for uploads: the archive follows it directly, and may take the rest of
 * the flash.
 */
#pragma once

#include "linker/link/link.h"

typedef struct {
    const char *elf; /* NULL if no firmware leaves enough room. */
    uint32_t archive_address;
    uint32_t room;
    bool has_volume;
} TailoredFirmware;

/* The board must have FIT_LIBRARY. `needs` is what would link those classes against its usual firmware. */
TailoredFirmware tailored_build(const LinkRequest *needs, const char *board, size_t archive_size);
