/* Packing a command line's program for a board: as class files, as a module, or beside tailored firmware. */
#pragma once

#include "boot/update/identity.h"
#include "cli/options.h"
#include "linker/board/board.h"
#include "linker/sealed/sealed.h"
#include "linker/sealed/tailored.h"

typedef enum {
    BOUND_FOR_IMAGE,  /* It goes with its firmware, which may be tailored to make room. */
    BOUND_FOR_FILE,   /* A .bba, which should fit a slot, but can be flashed if it does not. */
    BOUND_FOR_UPLOAD, /* A running board. */
} Bound;

typedef struct {
    const Board *board;
    Bound bound;
    uint32_t capacity;
    FirmwareIdentity firmware; /* For an upload, it may be another version's. */
} Destination;

typedef struct {
    Text file;                 /* As a .bba has it, and signed if there is a key. */
    TailoredFirmware tailored; /* Its `elf` is NULL if the archive is for the board's usual firmware. */
    Link *link;                /* Of an application that has just been linked. */
} Packed;

/* Whether this installation knows the library of the destination's firmware, and so can pack for it. */
bool packing_knows(const Destination *destination);

/*
 * `stored` is the archive that the program was taken from, or has no bytes. Too little room is fatal, and so
 * is firmware of another version that could not run the result.
 */
Packed packing_pack(const Options *options, const Program *program, Text stored,
                    const Destination *destination);

SealedRequest packing_sealed_request(const Options *options, const Board *board);
