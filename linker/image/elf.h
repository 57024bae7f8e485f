/* Reading and extending the ELF files of firmware. A file that is not what it should be is fatal. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    const char *path;
    Text bytes;
    struct Elf *parsed; /* libelf's view of `bytes`. */
} ElfFile;

typedef struct {
    const char *name;
    uint32_t address;
    uint32_t size;
} ElfSymbol;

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
ElfFile elf_read(const char *path);

/* What a programmer writes to flash, in order of address. Returns the count. */
size_t elf_segments(const ElfFile *elf, Segment **segments);

/*
 * Every defined symbol that has a name, local ones too, but not the names of source files. A Thumb function's
 * address keeps its low bit. Returns the count.
 */
size_t elf_symbols(const ElfFile *elf, ElfSymbol **symbols);

/* The address of a symbol that the file must define. */
uint32_t elf_symbol(const ElfFile *elf, const char *name);

/*
 * From that address to the end of its loaded section; empty if there is none. The address is the one that
 * the program sees, so a variable's gives its initial value.
 */
Text elf_bytes_at(const ElfFile *elf, uint32_t address);

/* Replaces bytes that are loaded at `address`. */
void elf_patch(ElfFile *elf, uint32_t address, Text bytes);

/* Adds a section that is loaded at `address`. */
void elf_add_section(ElfFile *elf, const char *name, uint32_t address, Text contents);
