/*
 * Board descriptions, as the command reads them. docs/porting.md explains each key of a board.mk.
 *
 * The build gives each board a folder, FIRMWARE/NAME, that holds its board.mk beside its firmware.
 * mk/firmware.mk lists the files.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BOARD_ERROR_SIZE = 1024 };

typedef enum { BOARD_QEMU, BOARD_RP2040JS, BOARD_HOST, BOARD_NO_EMULATOR } BoardEmulator;

typedef struct BoardSetting BoardSetting;

/* A size or address that the description leaves out is 0, and such a string is empty. */
typedef struct {
    char *name;
    char *folder;
    const char *title;
    const char *core;
    const char *compiler; /* The gcc that builds for it. */
    BoardEmulator emulator;
    bool runs_open;
    bool runs_sealed;
    uint32_t flash_start;
    uint32_t flash_size;
    uint32_t application_start;
    uint32_t application_size;
    uint32_t ram_start;
    uint32_t ram_size;
    BoardSetting *settings;
} Board;

/* Reads FIRMWARE/NAME/board.mk. On failure there is a message in `error`, and nothing to free. */
bool board_read(Board *board, const char *firmware, const char *name, char error[BOARD_ERROR_SIZE]);
void board_free(Board *board);

/* The boards in a folder, sorted, ending in NULL. The caller frees each name and the list. */
char **board_names(const char *firmware);

/* Any key's value, or "" if the description lacks it. */
const char *board_text(const Board *board, const char *key);

/* The same as a number: decimal or 0x hexadecimal, with an optional K or M. */
uint32_t board_number(const Board *board, const char *key);
