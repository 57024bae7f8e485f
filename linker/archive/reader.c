#include "linker/archive/reader.h"

#include "linker/archive/originals.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "linker/support/unicode.h"
#include "vm/model/omitted.h"
#include <stdio.h>

enum { LARGEST_ARCHIVE = 256 << 20 };

static _Noreturn void report_damage(const char *path, const char *cause) {
    report_fatal("%s is damaged: %s; copy or build it again", path, cause);
}

static void check_length(const char *path, Text file, unsigned long long size) {
    if (file.length < size)
        report_damage(path, string_format("it is cut short, at %u of %llu bytes", file.length, size));
    if (file.length > size)
        report_damage(path, string_format("%llu bytes follow its end", file.length - size));
}

Text archive_reader_load(const char *path) {
    Text file = file_read(path, LARGEST_ARCHIVE);
    const ArchiveHeader *header = archive_reader_header(file);
    const uint32_t magic = ARCHIVE_MAGIC;
    if (file.length == 0)
        report_damage(path, "it is empty");
    if (memcmp(file.bytes, &magic, file.length < sizeof magic ? file.length : sizeof magic) != 0)
        report_fatal("%s is not an archive from 'barebean build', or its start is damaged", path);
    if (file.length >= offsetof(ArchiveHeader, checksum) && header->version > ARCHIVE_VERSION)
        report_fatal(
            "%s is an archive of version %u, newer than this command reads; install a later Barebean", path,
            header->version);
    if (file.length < sizeof *header)
        report_damage(path, "it is cut short within its header");

    unsigned long long size = (unsigned long long)header->size + header->signature_size;
    if (file.length < size)
        check_length(path, file, size);
    Archive archive;
    if (archive_open(&archive, file.bytes, file.length) != ARCHIVE_OK)
        report_damage(path, "its header was altered");
    const ArchiveModuleHeader *module = archive_module_header(header);
    if (archive_check(&archive) != ARCHIVE_OK)
        report_damage(path, "a class or a resource in it was altered");
    if (module != NULL && text_word(file.bytes + module->home_offset) != module->address)
        report_damage(path, "its module was moved to another address");

    Text rest = text_slice(file, (uint32_t)size, file.length);
    check_length(path, file, size + originals_size(&archive));
    if (rest.length != 0 && !originals_open(&archive, rest, &(Archive){0}))
        report_damage(path, "the class files at its end were altered");
    return file;
}

static Archive opened(Text archive) {
    return (Archive){archive.bytes, archive_reader_header(archive)->size};
}

/* It has no entries unless the application is linked. */
static Archive opened_originals(Text bytes) {
    Archive archive = opened(bytes), originals = {0};
    Text rest = text_slice(bytes, archive_reader_for_flash(bytes).length, bytes.length);
    if (rest.length != 0)
        originals_open(&archive, rest, &originals);
    return originals;
}

bool archive_reader_is_linked(Text bytes) {
    Archive archive = opened(bytes);
    return originals_size(&archive) != 0;
}

Strings archive_reader_options(Text bytes) {
    Archive archive = archive_reader_is_linked(bytes) ? opened_originals(bytes) : opened(bytes);
    Strings words = {0};
    Text all;
    if (archive_find(&archive, ARCHIVE_RESOURCE, ARCHIVE_OPTIONS_ENTRY, &all) != ARCHIVE_OK)
        return words;
    const char *start = string_of_text(all);
    for (const char *word = start; word < start + all.length; word += strlen(word) + 1)
        strings_add(&words, word);
    return words;
}

bool archive_reader_has_library(Text bytes) {
    Archive archive = opened(bytes);
    uint32_t first = 0, end = 0;
    archive_search(&archive, ARCHIVE_LIBRARY_TABLE, TEXT(""), &first);
    archive_search(&archive, ARCHIVE_RESOURCE, TEXT(""), &end);
    return first != end || archive_module_header(archive_reader_header(bytes)) != NULL;
}

List archive_reader_library_classes(Text bytes) {
    Archive archive = opened(bytes);
    List classes = {0};
    ArchiveEntry entry;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++)
        if (entry.kind == ARCHIVE_LIBRARY_TABLE && memchr(entry.name.bytes, '.', entry.name.length) == NULL)
            list_add(&classes, memcpy(memory_allocate(sizeof entry), &entry, sizeof entry));
    return classes;
}

/* The names of the command's own resources start with a slash. Version 1 has library classes among the
 * tables. */
static bool is_from_class_path(const ArchiveEntry *entry) {
    return entry->kind != ARCHIVE_LIBRARY_TABLE && !text_starts_with(entry->name, TEXT("/"));
}

size_t archive_reader_resources(Text bytes, ArchiveEntry **resources) {
    Archive archive = opened(bytes);
    *resources = memory_allocate(archive_reader_header(bytes)->entry_count * sizeof **resources);
    size_t count = 0;
    ArchiveEntry entry;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++)
        if (entry.kind == ARCHIVE_RESOURCE && is_from_class_path(&entry))
            (*resources)[count++] = entry;
    return count;
}

void archive_reader_list_resources(Text archive) {
    ArchiveEntry *resources = NULL;
    size_t count = archive_reader_resources(archive, &resources);
    printf("%8s  Resource\n", "Bytes");
    for (size_t i = 0; i < count; i++)
        printf("%8u  %s\n", resources[i].contents.length, unicode_utf8(resources[i].name));
    if (count == 0)
        printf("%8s  (none)\n", "");
}

Regions archive_reader_regions(Text bytes) {
    Archive archive = opened(bytes);
    Regions regions = {.contents = memory_allocate(archive_reader_header(bytes)->entry_count * sizeof(Text))};
    ArchiveEntry entry;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++) {
        if (entry.kind == ARCHIVE_RESOURCE && text_starts_with(entry.name, TEXT("/region"))) {
            regions.contents[regions.names.count] = entry.contents;
            strings_add(&regions.names, string_of_text(entry.name));
        }
    }
    return regions;
}

Strings archive_reader_native_objects(Text bytes) {
    Archive originals = opened_originals(bytes);
    Strings paths = {0};
    Text object;
    while (archive_find_resource(&originals, ORIGINALS_NATIVE_ENTRY, (uint32_t)paths.count, &object) ==
           ARCHIVE_OK) {
        const char *path = file_temporary(string_format("stored%zu.o", paths.count));
        file_write(path, object);
        strings_add(&paths, path);
    }
    return paths;
}

Text archive_reader_left_out(Text bytes) {
    Archive archive = opened(bytes);
    Text table;
    return archive_find(&archive, ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY, &table) == ARCHIVE_OK ? table
                                                                                               : TEXT("");
}

static void unpack_files(Archive archive, const char *origin, ClassPath *into) {
    const uint8_t *end_of_folders = archive_end_of_folders(&archive);
    ArchiveEntry entry;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++) {
        if (!is_from_class_path(&entry))
            continue;
        const char *name =
            string_format("%s%s", string_of_text(entry.name), entry.kind == ARCHIVE_CLASS ? ".class" : "");
        classpath_add_bytes(into, origin, name, entry.contents, entry.contents.bytes > end_of_folders);
    }
}

ArchiveSettings archive_reader_unpack(Text bytes, const char *origin, ClassPath *into) {
    Archive archive = opened(bytes);
    if (archive_reader_is_linked(bytes))
        unpack_files(opened_originals(bytes), origin, into);
    unpack_files(archive, origin, into);

    Launch launch;
    archive_launch(&archive, &launch);
    ArchiveSettings settings = {
        .main_class = text_of_string(string_of_text(launch.main_class)),
        .flags = launch.flags,
        .heap_limit = launch.heap_limit,
        .stack_limit = launch.stack_limit,
        .method_area_size = launch.method_area_size,
    };
    for (uint32_t i = 0; i < launch.argument_count + 2U * launch.property_count; i++)
        strings_add(i < launch.argument_count ? &settings.arguments : &settings.properties,
                    unicode_utf8(archive_launch_string(&archive, i)));
    return settings;
}
