/* libFuzzer's entry into the archive reader. */
#include "vm/model/archive/archive.h"

#include "tests/fuzz/archive_mend.h"
#include <stdlib.h>

static void touch(Text text) {
    for (uint32_t i = 0; i < text.length; i++)
        (void)((const volatile uint8_t *)text.bytes)[i];
}

static void read_all(const uint8_t *bytes, uint32_t size) {
    Archive archive;
    if (archive_open(&archive, bytes, size) != ARCHIVE_OK)
        return;
    Launch launch;
    archive_launch(&archive, &launch);
    touch(launch.main_class);
    for (uint32_t i = 0; i < launch.argument_count + 2 * launch.property_count; i++)
        touch(archive_launch_string(&archive, i));

    /* Whatever a sound archive lists can be found. */
    bool sound = archive_check(&archive) == ARCHIVE_OK;
    ArchiveEntry entry;
    Text contents;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++) {
        touch(entry.contents);
        if (archive_find(&archive, entry.kind, entry.name, &contents) != ARCHIVE_OK && sound)
            abort();
        if (archive_find_resource(&archive, entry.name, i, &contents) == ARCHIVE_OK)
            touch(contents);
    }
    if (archive_find_resource(&archive, TEXT("Tool.class"), 0, &contents) == ARCHIVE_OK)
        touch(contents);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    uint8_t *bytes = malloc(size);
    memcpy(bytes, input, size);
    read_all(bytes, (uint32_t)size);
    archive_mend(bytes, (uint32_t)size);
    read_all(bytes, (uint32_t)size);
    free(bytes);
    return 0;
}
