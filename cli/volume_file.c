#include "cli/volume_file.h"

#include "linker/support/descriptor.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "linker/volume/fat.h"
#include "linker/volume/locate.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <unistd.h>

/* A run that has just been killed may still be finishing a commit. */
#define PATIENCE_SECONDS 0.5

enum { RETRY_MICROSECONDS = 10000 };

static int open_locked(const char *path) {
    if (file_exists(path) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        report_fatal("%s is not a plain file; --volume takes a FAT image%s", path,
                     file_is_folder(path) ? ", and --files a folder" : "");
    int low = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (low < 0)
        report_fatal("cannot open %s to read and write: %s", path, strerror(errno));
    int descriptor = descriptor_raise(low);
    for (double deadline = process_seconds() + PATIENCE_SECONDS; flock(descriptor, LOCK_EX | LOCK_NB) != 0;) {
        if (errno != EWOULDBLOCK)
            report_fatal("cannot lock %s: %s", path, strerror(errno));
        if (process_seconds() > deadline)
            report_fatal("%s is in use by another run; end that, or give this one a copy", path);
        usleep(RETRY_MICROSECONDS);
    }
    return descriptor;
}

Disk *volume_file_open(const char *path, uint32_t block_count, Text first, const char *origin) {
    int descriptor = open_locked(path);
    bool is_new = lseek(descriptor, 0, SEEK_END) == 0;
    if (is_new) {
        Text start = first.length != 0 ? first : fat_write(NULL, block_count, path);
        uint32_t size = block_count * CHANNEL_BLOCK_SIZE;
        /* This replaces the empty file in one step. That stays locked, for a run that has opened it too. */
        file_write(path, (Text){memcpy(memory_allocate(size), start.bytes, start.length), size});
        descriptor = open_locked(path);
    }
    BlockRange range = locate_volume(path, descriptor);
    if (!is_new && first.length != 0)
        report_note(
            "%s keeps its own files, so those of %s are not copied; remove it to start from them again", path,
            origin);
    return disk_of_file(path, descriptor, range.first, range.count, fat_write(NULL, range.count, path));
}
