/*
 * The stamp of an image: its version, size and checksum, in three entries of the vector table that no core
 * uses. So it takes no room, and is there in every file format. docs/formats.md gives its bytes.
 */
#pragma once

#include "linker/image/layout.h"

/* Call it once nothing more will be added or changed. */
void stamp_apply(ElfFile *elf, const FlashLayout *layout);

/* Fatal unless the segments are a whole image for the layout. They are in order of address. */
void stamp_check(const char *path, Segments segments, const FlashLayout *layout);
