#include "linker/archive/originals.h"

#include "linker/classpath/classpath.h"
#include "linker/support/report.h"
#include <openssl/sha.h>
#include <zlib.h>

typedef struct {
    uint32_t stored_size;
    uint32_t size;
    uint8_t hash[SHA256_DIGEST_LENGTH]; /* Of the stored bytes. */
} OriginalsEntry;

size_t originals_entry_size(void) {
    return archive_writer_entry_size(ORIGINALS_ENTRY, sizeof(OriginalsEntry));
}

Text originals_finish(ArchiveWriter *archive, const ArchiveSettings *settings,
                      const ArchiveWriter *originals) {
    Text plain = archive_writer_finish(originals, &(ArchiveSettings){.main_class = TEXT("")});
    uLongf size = compressBound(plain.length);
    uint8_t *stored = memory_allocate(size);
    if (compress(stored, &size, plain.bytes, plain.length) != Z_OK)
        report_fatal("zlib cannot compress the application's class files");
    OriginalsEntry *entry = memory_allocate(sizeof *entry);
    *entry = (OriginalsEntry){.stored_size = (uint32_t)size, .size = plain.length};
    SHA256(stored, size, entry->hash);
    archive_writer_add(archive, ARCHIVE_RESOURCE, ORIGINALS_ENTRY,
                       (Text){(const uint8_t *)entry, sizeof *entry});
    Text first = archive_writer_finish(archive, settings);
    Buffer file = {0};
    buffer_append(&file, first.bytes, first.length);
    buffer_append(&file, stored, size);
    return buffer_text(&file);
}

/* All zeros if there is none. */
static OriginalsEntry read_entry(const Archive *archive) {
    OriginalsEntry entry = {0};
    Text contents;
    if (archive_find(archive, ARCHIVE_RESOURCE, ORIGINALS_ENTRY, &contents) == ARCHIVE_OK &&
        contents.length == sizeof entry)
        memcpy(&entry, contents.bytes, sizeof entry);
    return entry;
}

uint32_t originals_size(const Archive *archive) {
    return read_entry(archive).stored_size;
}

bool originals_open(const Archive *archive, Text stored, Archive *originals) {
    OriginalsEntry entry = read_entry(archive);
    uint8_t hash[sizeof entry.hash];
    SHA256(stored.bytes, stored.length, hash);
    if (memcmp(hash, entry.hash, sizeof hash) != 0 || entry.size > CLASSPATH_MAX_READ_SIZE)
        return false;
    uLongf size = entry.size;
    uint8_t *plain = memory_allocate(size);
    return uncompress(plain, &size, stored.bytes, stored.length) == Z_OK &&
           archive_open(originals, plain, (uint32_t)size) == ARCHIVE_OK &&
           archive_check(originals) == ARCHIVE_OK;
}
