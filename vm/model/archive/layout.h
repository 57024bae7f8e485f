/* The archive's stored structures, shared by its reader and its writer. All are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ARCHIVE_MAGIC = 'B' | 'B' << 8 | 'A' << 16 | 'R' << 24 };

/* An archive has the later version only if it has a module, so that earlier firmware takes all others. */
enum { ARCHIVE_VERSION_PLAIN = 1, ARCHIVE_VERSION_WITH_MODULE = 2, ARCHIVE_VERSION = 2 };

/* Any other firmware_id is a checksum of one firmware. */
enum { ARCHIVE_FOR_ANY = 0, ARCHIVE_FOR_WHOLE_LIBRARY = 1 };

typedef uint32_t __attribute__((may_alias)) ArchiveWord;

typedef struct __attribute__((may_alias)) {
    uint32_t magic;
    uint32_t version;
    uint32_t checksum; /* From the next field up to the index. */
    uint32_t size;
    uint32_t signature_size; /* A signature follows the `size` bytes that it signs. */
    uint32_t firmware_id;    /* The firmware that the archive needs. */
    uint32_t index_offset;
    uint32_t entry_count;
    uint16_t flags;
    uint16_t method_area_kibibytes;
    uint32_t heap_limit;
    uint32_t stack_limit;
    uint16_t argument_count;
    uint16_t property_count;
} ArchiveHeader;

/* In version 2 this follows the header. The table, the home word and the module end the archive. */
typedef struct __attribute__((may_alias)) {
    uint32_t address; /* Where the archive must lie for the module to run as it is stored. */
    uint32_t table_offset;
    /* Of a pointer to the archive's start, which moves with the module's own. The module follows it. */
    uint32_t home_offset;
    uint32_t checksum; /* From the table to the end, as stored. */
} ArchiveModuleHeader;

/* A byte of the table counts the bytes between one pointer and the next. This one has no pointer after it. */
enum { ARCHIVE_LONG_GAP = 255 };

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

/* Of the words that say where each launch string starts, and where the last ends. The main class is first. */
static inline uint32_t archive_strings_offset(const ArchiveHeader *header) {
    return sizeof *header + (header->version - ARCHIVE_VERSION_PLAIN) * sizeof(ArchiveModuleHeader);
}

/* NULL if there is no module. */
static inline const ArchiveModuleHeader *archive_module_header(const ArchiveHeader *header) {
    return header->version == ARCHIVE_VERSION_WITH_MODULE ? (const ArchiveModuleHeader *)(header + 1) : NULL;
}

/* Of the words from `start` up to `end`. */
uint32_t archive_checksum(uint32_t seed, const void *start, const void *end);
