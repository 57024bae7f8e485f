/*
 * Moving an archive's module to another address, a byte at a time, so that a block of an upload may end in
 * the middle of a pointer. docs/formats.md gives the table of pointers.
 */
#pragma once

#include "vm/model/archive/archive.h"
#include "vm/model/archive/layout.h"

typedef struct {
    const uint8_t *gaps; /* What is left of the table. */
    const uint8_t *gaps_end;
    uint32_t distance;
    uint32_t left;   /* Bytes up to the end of the next pointer, or of a stretch that has none. */
    uint32_t addend; /* What is still to be added to that pointer, with the carry. */
} Relocation;

/*
 * Prepares to turn a stored archive into one that lies at `destination`. Only the header must be at hand.
 * The table is read from the destination, so what precedes the module must be there before the module passes.
 */
void relocation_start(Relocation *relocation, const ArchiveHeader *header, const uint8_t *destination);

/* Prepares to give back the bytes that were stored, wherever the archive has been moved since. */
void relocation_start_undoing(Relocation *relocation, const Archive *archive);

/* Takes each byte of the archive in turn, from its first. Those of one that has no module pass unchanged. */
uint8_t relocation_next(Relocation *relocation, uint8_t byte);

/* Whether the archive has no module, or one that is as it was stored but for having been moved. */
bool relocation_module_is_intact(const Archive *archive);
