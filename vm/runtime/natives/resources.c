/* The files in the application's archive, as Java reads them. */
#include "natives.h"
#include "vm/model/omitted.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

/* The path must be from string_to_text, whose bytes are the caller's to change. */
static bool resolve(Text *path) {
    return archive_resolve_path((uint8_t *)path->bytes, &path->length);
}

/* A folder also ignores slashes after a file's name. */
static bool resolve_file(Text *path) {
    uint32_t length = path->length;
    while (path->length > 0 && path->bytes[path->length - 1] == '/')
        path->length--;
    return resolve(path) || path->length != length;
}

static bool is_left_out(Text path) {
    Text table;
    return archive_find(&vm_archive, ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY, &table) == ARCHIVE_OK &&
           omitted_search(table, omitted_key(path, TEXT(""))) != VISIBLE_NOWHERE;
}

int64_t native_barebean_internal_ArchiveInputStream_locate(String *name, int32_t occurrence) {
    Text text;
    Text contents;
    if (!string_to_text(name, &text) || text_equal(text, TEXT(ARCHIVE_JAR_MARK)))
        return -1;
    ArchiveStatus status = archive_find_resource(&vm_archive, text, (uint32_t)occurrence, &contents);
    if (status == ARCHIVE_ABSENT && resolve_file(&text))
        status = archive_find_in_folders(&vm_archive, text, (uint32_t)occurrence, &contents);
    if (status == ARCHIVE_DAMAGED)
        pending_throw(KNOWN_LINKAGE, "%t is damaged in the application's archive", text);
    if (status == ARCHIVE_ABSENT && occurrence == 0 && is_left_out(text))
        pending_throw(KNOWN_INTERNAL, "this image left out the resource %t; add --keep '/%t'", text, text);
    if (status != ARCHIVE_OK)
        return -1;
    int64_t start = contents.bytes - vm_archive.bytes;
    return start << 32 | (start + contents.length);
}

/* The command's own entries, whose names start with a slash, make no folder. */
static bool has_entry_under(Text prefix, const uint8_t *limit) {
    for (ArchiveKind kind = ARCHIVE_CLASS; kind <= ARCHIVE_RESOURCE;
         kind += ARCHIVE_RESOURCE - ARCHIVE_CLASS) {
        uint32_t index = UINT32_MAX;
        ArchiveEntry entry;
        archive_search(&vm_archive, kind, prefix, &index);
        while (archive_entry(&vm_archive, index++, &entry) == ARCHIVE_OK && entry.kind == kind &&
               text_starts_with(entry.name, prefix))
            if (entry.name.bytes < limit && entry.name.bytes[0] != '/')
                return true;
    }
    return false;
}

bool native_barebean_internal_ArchiveInputStream_hasFileUnder(String *prefix) {
    Text text;
    return string_to_text(prefix, &text) &&
           (has_entry_under(text, vm_archive.bytes + vm_archive.size) ||
            (resolve(&text) && has_entry_under(text, archive_end_of_folders(&vm_archive))));
}

String *native_barebean_internal_ArchiveInputStream_resolve(String *path) {
    Text text;
    if (!string_to_text(path, &text))
        return NULL;
    return resolve(&text) ? string_from_text(text) : path;
}

int32_t native_barebean_internal_ArchiveInputStream_byteAt(int32_t position) {
    return vm_archive.bytes[position];
}

void native_barebean_internal_ArchiveInputStream_copy(int32_t position, Array *bytes, int32_t offset,
                                                      int32_t count) {
    memcpy((uint8_t *)array_data(bytes) + offset, vm_archive.bytes + position, (size_t)count);
}
