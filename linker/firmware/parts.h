/* Which sources make up a firmware. Each function returns a list of Parts. */
#pragma once

#include "linker/board/board.h"

typedef enum { FIRMWARE_OPEN, FIRMWARE_SEALED } FirmwareKind;

static inline const char *firmware_kind_name(FirmwareKind kind) {
    return kind == FIRMWARE_OPEN ? "open" : "sealed";
}

typedef struct {
    const char *source;    /* As board_words names it. */
    const char *object;    /* Below the folder of the core's objects, or of the board's. */
    const char *flag;      /* One more for the compiler, or NULL. */
    const BoardLine *line; /* The line that names it, or NULL. */
} Part;

/* The objects that linker/link/tool/natives.c generates the sources of. */
#define PARTS_THUNKS "generated/thunks.o"
#define PARTS_EMPTY_MODULE "generated/empty-module.o"

/* vm/ is compiled once a core: all that any board on it could need, and what one firmware does. */
List parts_of_core(const char *tree, const Target *target);
List parts_of_vm(const Board *board, FirmwareKind kind);

/* The rest is compiled for each board. */
typedef enum {
    PARTS_BOOT = 1 << 0,    /* From reset to vm_run, on a Cortex-M. These become one object. */
    PARTS_BLOCK = 1 << 1,   /* What BOOT_BLOCK names. */
    PARTS_PORT = 1 << 2,    /* The core, the console and the clock. */
    PARTS_DRIVERS = 1 << 3, /* The peripherals. */
    PARTS_OPEN = 1 << 4,    /* What only open firmware has. */
    PARTS_ALL = (1 << 5) - 1,
} PartGroups;

List parts_of_board(const Board *board, unsigned groups);
