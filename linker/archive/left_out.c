#include "linker/archive/left_out.h"

#include "linker/prelink/omissions.h"

void left_out_note_packed(LeftOut *record, Text path) {
    *map_place(&record->packed, path) = record;
}

static Text table_of(const LeftOut *record) {
    Strings missing = {0};
    for (size_t i = 0; i < record->paths.count; i++)
        if (map_find(&record->packed, text_of_string(record->paths.items[i])) == NULL)
            strings_add(&missing, record->paths.items[i]);
    return omissions_of_files(&missing);
}

size_t left_out_size(const LeftOut *record) {
    Text table = table_of(record);
    return table.length == 0 ? 0 : archive_writer_entry_size(OMITTED_FILES_ENTRY, table.length);
}

void left_out_write(const LeftOut *record, ArchiveWriter *writer) {
    Text table = table_of(record);
    if (table.length != 0)
        archive_writer_add(writer, ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY, table);
}
