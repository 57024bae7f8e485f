/* A volume that the command supplies: blocks of a file, which gets a transaction's changes at its commit. */
#pragma once

#include "hal/channel.h"
#include "vm/model/text.h"

typedef struct {
    const char *name; /* For messages. */
    int descriptor;
    uint64_t first_block; /* Where the volume lies in the file. */
    uint32_t block_count;
    Text emptied;                /* The first blocks after a wipe; or empty, if all are then zeros. */
    struct _GHashTable *changes; /* Since the last commit: the bytes for each block's number. */
} Disk;

/* The descriptor is a raised one, of a file that is open to read and write. */
Disk *disk_of_file(const char *name, int descriptor, uint64_t first_block, uint32_t block_count,
                   Text emptied);

/* One that has these bytes and then zeros. It lasts as long as this process and those that it forks. */
Disk *disk_in_memory(uint32_t block_count, Text start);

/* These return false with errno set. Block numbers are the caller's to check. */
bool disk_read(const Disk *disk, uint32_t block, uint8_t bytes[CHANNEL_BLOCK_SIZE]);
void disk_write(Disk *disk, uint32_t block, const uint8_t bytes[CHANNEL_BLOCK_SIZE]);
bool disk_commit(Disk *disk);
void disk_roll_back(Disk *disk);
bool disk_wipe(Disk *disk);
