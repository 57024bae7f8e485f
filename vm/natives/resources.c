/* The files in the application's archive, as Java reads them. */
#include "natives.h"
#include "vm/core/options.h"
#include "vm/core/pending.h"
#include "vm/core/strings.h"

int64_t native_barebean_internal_ArchiveInputStream_locate(String *name, int32_t occurrence) {
    Text text;
    Text contents;
    if (!string_to_text(name, &text))
        return -1;
    ArchiveStatus status = archive_find_resource(&vm_archive, text, (uint32_t)occurrence, &contents);
    if (status == ARCHIVE_DAMAGED)
        pending_throw(KNOWN_LINKAGE, "%t is damaged in the application's archive", text);
    if (status != ARCHIVE_OK)
        return -1;
    int64_t start = contents.bytes - vm_archive.bytes;
    return start << 32 | (start + contents.length);
}

static bool has_entry_under(ArchiveKind kind, Text prefix) {
    uint32_t index;
    ArchiveEntry entry;
    return archive_search(&vm_archive, kind, prefix, &index) == ARCHIVE_OK &&
           archive_entry(&vm_archive, index, &entry) == ARCHIVE_OK && entry.kind == kind &&
           text_starts_with(entry.name, prefix);
}

bool native_barebean_internal_ArchiveInputStream_hasFileUnder(String *prefix) {
    Text text;
    return string_to_text(prefix, &text) &&
           (has_entry_under(ARCHIVE_CLASS, text) || has_entry_under(ARCHIVE_RESOURCE, text));
}

int32_t native_barebean_internal_ArchiveInputStream_byteAt(int32_t position) {
    return vm_archive.bytes[position];
}

void native_barebean_internal_ArchiveInputStream_copy(int32_t position, Array *bytes, int32_t offset,
                                                      int32_t count) {
    memcpy((uint8_t *)array_data(bytes) + offset, vm_archive.bytes + position, (size_t)count);
}
