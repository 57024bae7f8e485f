/*
 * A board's description. docs/porting.md explains each key of a board.mk.
 *
 * A mistake in a description is fatal (linker/support/report.h), with its file and line.
 */
#pragma once

#include "linker/link/network.h"
#include "linker/link/target.h"
#include "linker/support/collections.h"

typedef enum { BOARD_QEMU, BOARD_RP2040JS, BOARD_HOST, BOARD_NO_EMULATOR } BoardEmulator;

typedef struct {
    const char *file;
    int number;
    bool is_own; /* The file is not built in. */
    size_t rank; /* Greater for a line that takes effect later, and so is nearer to the user. */
} BoardLine;

/* One word of a key's value, and the line that gave it. */
typedef struct {
    const char *text;
    const BoardLine *line;
} BoardWord;

/* What a chip's description says, before any board changes it. */
typedef struct {
    bool is_built_in;
    const Target *target; /* NULL if the board chooses. */
    bool has_flash_start;
    uint32_t flash_start;
} BoardChip;

/* A size or address that the description leaves out is 0, and such a string is empty. */
typedef struct {
    const char *name; /* What its firmware calls itself. A user's board never has a built-in one's. */
    const char *title;
    const char *tree;        /* Barebean's sources: the folder that has hal/. */
    const char *folder;      /* The one with its board.mk. */
    Strings folders;         /* That and those that it extends, as far as they are the user's. */
    const char *chip_header; /* As an #include names it. */
    bool is_own;             /* It is not built in. */
    BoardChip chip;
    const char *core;
    const Target *target;
    Network network;
    BoardEmulator emulator;
    bool runs_open;
    bool runs_sealed;
    uint32_t flash_start;
    uint32_t flash_size;
    uint32_t application_start;
    uint32_t application_size;
    uint32_t ram_start;
    uint32_t ram_size;
    Map settings;
} Board;

/* Any key's value, with one space between words. It is "" for a key that is left out, and for `no`. */
const char *board_text(const Board *board, const char *key);
uint32_t board_number(const Board *board, const char *key);

/* Its BoardWords. A source is named as from the tree, or by an absolute path if it is the user's. */
List board_words(const Board *board, const char *key);

/* "FILE:LINE". `keys` has names between spaces, and this is the line that was the last to set one of them. */
const char *board_place(const Board *board, const char *keys);

_Noreturn void board_refuse(const Board *board, const char *keys, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
_Noreturn void board_refuse_line(const BoardLine *line, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Whether its open firmware inlines more than getters. */
bool board_inlines(const Board *board);

/* Whether its open firmware has the compiler. */
bool board_compiles(const Board *board);

/* Whether the firmware's code follows the store, as it must where the only small sectors are the first. */
bool board_store_is_inside(const Board *board);

/* Whether its open firmware, and so a tailored one, leaves the volume's flash free. */
bool board_open_has_volume(const Board *board);

/* Whether a description of the user's gives the volume's place or size. */
bool board_states_volume(const Board *board);

/* What an image says of a user's board after its name, since a description may change. Otherwise "". */
const char *board_layout_mark(const Board *board);
#define BOARD_LAYOUT_PREFIX "layout#"
