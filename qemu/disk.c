#include "qemu/disk.h"

#include "linker/support/buffer.h"
#include "linker/support/descriptor.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/mman.h>
#include <unistd.h>

static off_t offset_of(const Disk *disk, uint32_t block) {
    return (off_t)(disk->first_block + block) * CHANNEL_BLOCK_SIZE;
}

Disk *disk_of_file(const char *name, int descriptor, uint64_t first_block, uint32_t block_count,
                   Text emptied) {
    Disk *disk = memory_allocate(sizeof *disk);
    *disk = (Disk){name,        descriptor, first_block,
                   block_count, emptied,    g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return disk;
}

Disk *disk_in_memory(uint32_t block_count, Text start) {
    Disk *disk = disk_of_file("the volume", descriptor_raise(memfd_create("volume", MFD_CLOEXEC)), 0,
                              block_count, (Text){0});
    if (!disk_wipe(disk) ||
        (start.length != 0 && write(disk->descriptor, start.bytes, start.length) != start.length))
        report_fatal("cannot make a volume in memory: %s", strerror(errno));
    return disk;
}

/* Less than a block is moved only if somebody has cut the file short. */
static bool is_whole(ssize_t length) {
    if (length >= 0 && length < CHANNEL_BLOCK_SIZE)
        errno = EIO;
    return length == CHANNEL_BLOCK_SIZE;
}

bool disk_read(const Disk *disk, uint32_t block, uint8_t bytes[CHANNEL_BLOCK_SIZE]) {
    const uint8_t *changed = g_hash_table_lookup(disk->changes, GUINT_TO_POINTER(block));
    if (changed != NULL)
        memcpy(bytes, changed, CHANNEL_BLOCK_SIZE);
    return changed != NULL ||
           is_whole(pread(disk->descriptor, bytes, CHANNEL_BLOCK_SIZE, offset_of(disk, block)));
}

void disk_write(Disk *disk, uint32_t block, const uint8_t bytes[CHANNEL_BLOCK_SIZE]) {
    g_hash_table_insert(disk->changes, GUINT_TO_POINTER(block), g_memdup2(bytes, CHANNEL_BLOCK_SIZE));
}

/* Writes each changed block: with what the file has there now, or with its change. */
static bool write_changed(const Disk *disk, bool as_before) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, disk->changes);
    for (void *block, *bytes; g_hash_table_iter_next(&each, &block, &bytes);) {
        uint8_t before[CHANNEL_BLOCK_SIZE];
        off_t offset = offset_of(disk, GPOINTER_TO_UINT(block));
        if ((as_before && !is_whole(pread(disk->descriptor, before, sizeof before, offset))) ||
            !is_whole(pwrite(disk->descriptor, as_before ? before : bytes, sizeof before, offset)))
            return false;
    }
    return true;
}

/* The file may be sparse. If there is no room for its new blocks, the first pass fails, and harms nothing. */
bool disk_commit(Disk *disk) {
    if (!write_changed(disk, true) || !write_changed(disk, false))
        return false;
    disk_roll_back(disk);
    return true;
}

void disk_roll_back(Disk *disk) {
    g_hash_table_remove_all(disk->changes);
}

bool disk_wipe(Disk *disk) {
    disk_roll_back(disk);
    if (disk->emptied.length == 0)
        return ftruncate(disk->descriptor, 0) == 0 &&
               ftruncate(disk->descriptor, offset_of(disk, disk->block_count)) == 0;
    for (uint32_t offset = 0; offset < disk->emptied.length; offset += CHANNEL_BLOCK_SIZE)
        disk_write(disk, offset / CHANNEL_BLOCK_SIZE, disk->emptied.bytes + offset);
    return disk_commit(disk);
}
