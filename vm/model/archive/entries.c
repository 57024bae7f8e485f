/* Finding and listing an archive's classes and resources. */
#include "vm/model/archive/archive.h"

#include "vm/model/archive/relocation.h"

static uint32_t entry_count(const Archive *archive) {
    return archive->bytes != NULL ? ((const ArchiveHeader *)archive->bytes)->entry_count : 0;
}

/* Reads an entry and checks all but its contents, so that damage never makes another seem absent. */
static const ArchiveRecord *read_record(const Archive *archive, uint32_t index, ArchiveEntry *entry) {
    const ArchiveHeader *header = (const ArchiveHeader *)archive->bytes;
    uint32_t offset = ((const ArchiveWord *)(archive->bytes + header->index_offset))[index];
    if (offset % 4 != 0 || offset > archive->size - sizeof(ArchiveRecord))
        return NULL;
    const ArchiveRecord *record = (const ArchiveRecord *)(archive->bytes + offset);
    uint32_t room = archive->size - offset - sizeof *record;
    uint32_t name_room = archive_padded(record->name_length);
    if (name_room > room || record->size > room - name_room || record->kind > ARCHIVE_RESOURCE)
        return NULL;
    entry->kind = (ArchiveKind)record->kind;
    entry->name = (Text){(const uint8_t *)(record + 1), record->name_length};
    entry->contents = (Text){entry->name.bytes + name_room, record->size};
    if (record->checksum != archive_checksum(index, &record->contents_checksum, entry->contents.bytes))
        return NULL;
    return record;
}

static bool contents_are_intact(const ArchiveRecord *record, Text contents) {
    const uint8_t *end = contents.bytes + archive_padded(contents.length);
    return record->contents_checksum == archive_checksum(0, contents.bytes, end);
}

static int compare(const ArchiveEntry *entry, ArchiveKind kind, Text name) {
    return entry->kind != kind ? (int)entry->kind - (int)kind : text_compare(entry->name, name);
}

ArchiveStatus archive_entry(const Archive *archive, uint32_t index, ArchiveEntry *entry) {
    if (index >= entry_count(archive))
        return ARCHIVE_ABSENT;
    const ArchiveRecord *record = read_record(archive, index, entry);
    return record != NULL && contents_are_intact(record, entry->contents) ? ARCHIVE_OK : ARCHIVE_DAMAGED;
}

ArchiveStatus archive_search(const Archive *archive, ArchiveKind kind, Text name, uint32_t *index) {
    uint32_t low = 0, high = entry_count(archive);
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        ArchiveEntry entry;
        if (read_record(archive, middle, &entry) == NULL)
            return ARCHIVE_DAMAGED;
        if (compare(&entry, kind, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return ARCHIVE_OK;
}

static ArchiveStatus find(const Archive *archive, ArchiveKind kind, Text name, uint32_t occurrence,
                          Text *contents) {
    uint32_t first = 0;
    if (archive_search(archive, kind, name, &first) != ARCHIVE_OK)
        return ARCHIVE_DAMAGED;
    if (occurrence >= entry_count(archive) - first)
        return ARCHIVE_ABSENT;
    ArchiveEntry entry;
    const ArchiveRecord *record = read_record(archive, first + occurrence, &entry);
    if (record != NULL && compare(&entry, kind, name) != 0)
        return ARCHIVE_ABSENT;
    if (record == NULL || !contents_are_intact(record, entry.contents))
        return ARCHIVE_DAMAGED;
    *contents = entry.contents;
    return ARCHIVE_OK;
}

ArchiveStatus archive_find(const Archive *archive, ArchiveKind kind, Text name, Text *contents) {
    return find(archive, kind, name, 0, contents);
}

ArchiveStatus archive_find_resource(const Archive *archive, Text name, uint32_t occurrence, Text *contents) {
    ArchiveStatus status = find(archive, ARCHIVE_RESOURCE, name, occurrence, contents);
    Text suffix = TEXT(".class");
    uint32_t stem = name.length - suffix.length;
    if (status == ARCHIVE_ABSENT && name.length > suffix.length &&
        text_equal(text_slice(name, stem, name.length), suffix))
        return find(archive, ARCHIVE_CLASS, text_slice(name, 0, stem), occurrence, contents);
    return status;
}

static bool is_modified_utf8(Text text) {
    unsigned owed = 0;
    for (uint32_t i = 0; i < text.length; i++) {
        uint8_t byte = text.bytes[i];
        if (byte == 0 || byte >= 0xF0 || ((byte & 0xC0) == 0x80) != (owed != 0))
            return false;
        owed = owed != 0 ? owed - 1 : (unsigned)(byte >= 0xC0) + (byte >= 0xE0);
    }
    return owed == 0;
}

ArchiveStatus archive_check(const Archive *archive) {
    uint32_t string_count = archive_string_count((const ArchiveHeader *)archive->bytes);
    for (uint32_t i = 0; i < string_count; i++)
        if (!is_modified_utf8(archive_launch_string(archive, i - 1)))
            return ARCHIVE_DAMAGED;

    ArchiveEntry previous = {ARCHIVE_CLASS, TEXT(""), TEXT("")};
    for (uint32_t i = 0; i < entry_count(archive); i++) {
        ArchiveEntry entry;
        if (archive_entry(archive, i, &entry) != ARCHIVE_OK || !is_modified_utf8(entry.name) ||
            compare(&previous, entry.kind, entry.name) > 0)
            return ARCHIVE_DAMAGED;
        previous = entry;
    }
    return relocation_module_is_intact(archive) ? ARCHIVE_OK : ARCHIVE_DAMAGED;
}
