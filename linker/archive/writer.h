/* Writing an application archive. Equal settings and entries give equal bytes. */
#pragma once

#include "linker/support/buffer.h"
#include "vm/model/archive/archive.h"

/* A resource with the options that packing again must repeat, each as a word and a NUL. */
#define ARCHIVE_OPTIONS_ENTRY TEXT("/options")

/* One of those words: the header's size of the method area was fitted to a module, and not given. */
#define ARCHIVE_OPTION_FITTED_AREA "-XX:MaxMetaspaceSize=0"

/* Linked as if its first byte were at address 0. It has no bytes if there is no module. */
typedef struct {
    Text bytes;
    const uint32_t *pointers; /* The ascending offsets of the words to which its address must be added. */
    size_t pointer_count;
} ArchiveModule;

/* Strings are in the build machine's UTF-8. */
typedef struct {
    Text main_class; /* With slashes, in modified UTF-8. */
    uint32_t flags;
    uint32_t heap_limit;
    uint32_t stack_limit;
    uint32_t method_area_size; /* A multiple of METHOD_AREA_UNIT. */
    Strings arguments;
    Strings properties; /* Each key, then its value. */
    uint32_t firmware_id;
    uint32_t signature_size;
    ArchiveModule module;
    uint32_t address; /* Where the archive will lie. Only a module needs it. */
} ArchiveSettings;

/* Zero is empty. Entries of one kind and name keep the order in which they were added. */
typedef struct {
    Buffer entries;
    bool has_jar_mark;
} ArchiveWriter;

/* The name and the contents are borrowed. */
void archive_writer_add(ArchiveWriter *writer, ArchiveKind kind, Text name, Text contents);

/* The first of these also adds the resource ARCHIVE_JAR_MARK. */
void archive_writer_add_from_jar(ArchiveWriter *writer, ArchiveKind kind, Text name, Text contents);

/* What an entry adds to the archive's size. */
size_t archive_writer_entry_size(Text name, uint32_t contents_size);

/* Any signature is left as zeros. The archive of an empty writer has the size of all but the entries. */
Text archive_writer_finish(const ArchiveWriter *writer, const ArchiveSettings *settings);
