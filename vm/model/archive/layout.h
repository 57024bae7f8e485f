/* The archive's stored structures, shared by its reader and its writer. All are little-endian. */
#pragma once

#include <stdint.h>

enum { ARCHIVE_MAGIC = 'B' | 'B' << 8 | 'A' << 16 | 'R' << 24, ARCHIVE_VERSION = 1 };

typedef uint32_t __attribute__((may_alias)) ArchiveWord;

typedef struct __attribute__((may_alias)) {
    uint32_t magic;
    uint32_t version;
    uint32_t checksum; /* From the next field up to the index. */
    uint32_t size;
    uint32_t signature_size; /* A signature follows the `size` bytes that it signs. */
    uint32_t firmware_id;    /* The firmware that the archive needs, or 0 for any. */
    uint32_t index_offset;
    uint32_t entry_count;
    uint16_t flags;
    uint16_t method_area_kibibytes;
    uint32_t heap_limit;
    uint32_t stack_limit;
    uint16_t argument_count;
    uint16_t property_count;
    /* Where each launch string starts, and where the last ends. The main class is the first. */
    uint32_t string_offsets[];
} ArchiveHeader;

/* The name follows, and then the contents, each padded with zeros to a whole word. */
typedef struct __attribute__((may_alias)) {
    uint32_t checksum; /* From the next field up to the contents, seeded with the entry's index. */
    uint32_t contents_checksum;
    uint32_t size;
    uint16_t name_length;
    uint16_t kind;
} ArchiveRecord;

static inline uint32_t archive_padded(uint32_t length) {
    return (length + 3) & ~3U;
}

static inline uint32_t archive_string_count(const ArchiveHeader *header) {
    return 1 + header->argument_count + 2U * header->property_count;
}

/* Of the words from `start` up to `end`. */
uint32_t archive_checksum(uint32_t seed, const void *start, const void *end);
