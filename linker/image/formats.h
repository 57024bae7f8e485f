/* The file formats that programmers and boot loaders take. Segments are in order of address. */
#pragma once

#include "linker/image/elf.h"

enum { FORMAT_ERASED = 0xFF };

/* The length without the erased bytes at the end. */
uint32_t format_used_length(Text flash);

/* The flash from the first segment to the end of the last. Gaps read as erased. */
Text format_binary(const Segment *segments, size_t count);

Text format_intel_hex(const Segment *segments, size_t count);

/* A family of 0 is left out. */
Text format_uf2(const Segment *segments, size_t count, uint32_t family);

/* What a file puts in flash, in the file's order. One that is malformed or cut short is fatal. */
Segments format_read_intel_hex(const char *path, Text file);

/* The same. Every block must be for the family that `family` gets, which is 0 if they name none. */
Segments format_read_uf2(const char *path, Text file, uint32_t *family);
