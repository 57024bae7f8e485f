/* What the command reads from a board's open firmware, and the one thing that it writes into it. */
#pragma once

#include "boot/update/identity.h"
#include "linker/board/board.h"
#include "linker/image/elf.h"

FirmwareIdentity open_firmware_identity(const Board *board);

/* The RAM that the method area and the heap share. Not for the host port. */
uint32_t open_firmware_shared_ram(const ElfFile *firmware);

/* The most bytes that an upload can have. */
uint32_t open_firmware_slot_room(const Board *board);

/* A copy of an ELF file that runs only what is signed with the key. The file itself if the key is NULL. */
const char *open_firmware_trusting(const char *path, const char *key);
