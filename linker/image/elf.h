/* Reading and extending the ELF files of firmware. A file that is not what it should be is fatal. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    const char *path;
    Text bytes;
} Elf;

/* Bytes, and where they lie in the target's memory. */
typedef struct {
    uint32_t address;
    Text bytes;
} Segment;

typedef struct {
    Segment *items;
    size_t count;
} Segments;

static inline uint64_t segment_end(const Segment *segment) {
    return (uint64_t)segment->address + segment->bytes.length;
}

void segments_add(Segments *segments, Segment segment);
void segments_sort(Segments *segments);

/* Takes a 32-bit, little-endian file that has all of its sections. */
Elf elf_read(const char *path);

/* What a programmer writes to flash, in order of address. Returns the count. */
size_t elf_segments(const Elf *elf, Segment **segments);

uint32_t elf_symbol(const Elf *elf, const char *name);

/* Replaces bytes that are loaded at `address`. */
void elf_patch(Elf *elf, uint32_t address, Text bytes);

/* Adds a section that is loaded at `address`. */
void elf_add_section(Elf *elf, const char *name, uint32_t address, Text contents);
