/*
 * Reading the application archive in place. docs/formats.md gives its bytes. Nothing here allocates, and
 * no bytes can make it read outside the archive.
 */
#pragma once

#include "vm/model/text.h"

/* One that is all zeros has no entries. */
typedef struct {
    const uint8_t *bytes;
    uint32_t size; /* Without the signature. */
} Archive;

typedef enum { ARCHIVE_OK, ARCHIVE_ABSENT, ARCHIVE_DAMAGED, ARCHIVE_TOO_NEW } ArchiveStatus;

typedef enum {
    ARCHIVE_CLASS,         /* An application class, under its internal name. */
    ARCHIVE_LIBRARY_TABLE, /* A table that the firmware had no room for. */
    ARCHIVE_RESOURCE,      /* Any other file of the class path, under its path. */
} ArchiveKind;

/* The name of an empty resource. The entries that lie after it in the archive came from JARs. */
#define ARCHIVE_JAR_MARK "/"

typedef struct {
    ArchiveKind kind;
    Text name;
    Text contents;
} ArchiveEntry;

enum {
    LAUNCH_ASSERTIONS = 1,
    LAUNCH_VERBOSE_CLASS = 2,
    LAUNCH_VERBOSE_GC = 4,
    LAUNCH_INTERPRET_ONLY = 8,
    LAUNCH_COMPILE_ALL = 16,
    LAUNCH_NO_VERIFY = 32,
    LAUNCH_COLLECT_ALWAYS = 64,
    /* Set by the firmware, never stored: the archive arrived at run time, so LAUNCH_NO_VERIFY is void. */
    LAUNCH_UPLOADED = 1 << 30,
    LAUNCH_PROFILE = 256,
};

/* The method area's size is stored in these units, and must leave this much for the heap. */
enum { METHOD_AREA_UNIT = 1024, LARGEST_METHOD_AREA = UINT16_MAX * METHOD_AREA_UNIT, SMALLEST_HEAP = 1024 };

/* How to start the application. A limit of 0 asks for the board's default. */
typedef struct {
    Text main_class; /* With slashes. */
    uint32_t flags;
    uint32_t heap_limit;
    uint32_t stack_limit;
    uint32_t method_area_size;
    uint16_t argument_count;
    uint16_t property_count;
} Launch;

/*
 * Checks the header and what every start reads. An entry's own checksum is checked when it is found.
 * `bytes` is word-aligned. Erased or blank flash is ARCHIVE_ABSENT.
 */
ArchiveStatus archive_open(Archive *archive, const uint8_t *bytes, uint32_t capacity);
void archive_launch(const Archive *archive, Launch *launch);

/* The module, at a multiple of 8 bytes into the archive. NULL if there is none that can run where it lies. */
const void *archive_module(const Archive *archive);

/* The arguments, and then each property's key and value, in modified UTF-8. */
Text archive_launch_string(const Archive *archive, uint32_t index);

/* The first entry of a kind with the name. */
ArchiveStatus archive_find(const Archive *archive, ArchiveKind kind, Text name, Text *contents);

/*
 * Several elements of a class path may hold a resource of one name: `occurrence` counts them from 0, in
 * the path's order. An application class is also the resource "NAME.class".
 */
ArchiveStatus archive_find_resource(const Archive *archive, Text name, uint32_t occurrence, Text *contents);

/*
 * Removes ".", ".." and doubled slashes from a path, in place, as a folder of a class path does and a JAR
 * does not. False if there are none, or if the path leads out of the folder.
 */
bool archive_resolve_path(uint8_t *path, uint32_t *length);

/* archive_find_resource, for which only the entries from folders count. They lie before the end. */
ArchiveStatus archive_find_in_folders(const Archive *archive, Text name, uint32_t occurrence, Text *contents);
const uint8_t *archive_end_of_folders(const Archive *archive);

/*
 * Entries are ordered by kind, then by name. This gives the index of the first that is not below the kind
 * and name, so that a listing can start at a prefix.
 */
ArchiveStatus archive_search(const Archive *archive, ArchiveKind kind, Text name, uint32_t *index);

/* ARCHIVE_ABSENT past the last entry. */
ArchiveStatus archive_entry(const Archive *archive, uint32_t index, ArchiveEntry *entry);

/* Checks every entry, their order, all text and the module, as an archive that has just arrived deserves. */
ArchiveStatus archive_check(const Archive *archive);
