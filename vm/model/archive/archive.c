/* The header and the launch settings: all of the archive that a sealed image must read. */
#include "vm/model/archive/archive.h"

#include "vm/model/archive/layout.h"

#define CHECKSUM_MULTIPLIER 0x9E3779B1U

/* Each step is one-to-one, so damage to one word always shows. Taking words keeps start-up short. */
uint32_t archive_checksum(uint32_t seed, const void *start, const void *end) {
    uint32_t sum = ~seed;
    for (const ArchiveWord *word = start; word != end; word++)
        sum = ((sum >> 15 | sum << 17) ^ *word) * CHECKSUM_MULTIPLIER;
    return sum;
}

ArchiveStatus archive_open(Archive *archive, const uint8_t *bytes, uint32_t capacity) {
    const ArchiveHeader *header = (const ArchiveHeader *)bytes;
    *archive = (Archive){0};
    if (capacity < sizeof *header || header->magic != ARCHIVE_MAGIC)
        return ARCHIVE_ABSENT;
    if (header->version < ARCHIVE_VERSION_PLAIN || header->version > ARCHIVE_VERSION)
        return header->version > ARCHIVE_VERSION ? ARCHIVE_TOO_NEW : ARCHIVE_DAMAGED;

    uint32_t size = header->size, index = header->index_offset;
    if (size > capacity || header->signature_size > capacity - size || index > size || (size | index) % 4 ||
        index < archive_strings_offset(header) + 4 * (archive_string_count(header) + 1) ||
        header->entry_count > (size - index) / 4 ||
        header->checksum != archive_checksum(0, &header->size, bytes + index))
        return ARCHIVE_DAMAGED;
    *archive = (Archive){bytes, size};
    return ARCHIVE_OK;
}

/* The main class is at -1. */
Text archive_launch_string(const Archive *archive, uint32_t index) {
    const ArchiveHeader *header = (const ArchiveHeader *)archive->bytes;
    const ArchiveWord *offsets =
        (const ArchiveWord *)(archive->bytes + archive_strings_offset(header)) + (uint32_t)(index + 1);
    if (offsets[0] > offsets[1] || offsets[1] > header->index_offset)
        return (Text){archive->bytes, 0};
    return (Text){archive->bytes + offsets[0], offsets[1] - offsets[0]};
}

void archive_launch(const Archive *archive, Launch *launch) {
    const ArchiveHeader *header = (const ArchiveHeader *)archive->bytes;
    launch->main_class = archive_launch_string(archive, UINT32_MAX);
    launch->flags = header->flags;
    launch->heap_limit = header->heap_limit;
    launch->stack_limit = header->stack_limit;
    launch->method_area_size = header->method_area_kibibytes * METHOD_AREA_UNIT;
    launch->argument_count = header->argument_count;
    launch->property_count = header->property_count;
}
