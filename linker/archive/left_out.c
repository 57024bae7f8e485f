#include "linker/archive/left_out.h"

#include "linker/link/omissions.h"

void left_out_note_packed(LeftOut *record, Text path) {
    *map_place(&record->packed, path) = record;
}

static Text merged(Text first, Text second) {
    Buffer both = {0};
    while (first.length >= WORD_SIZE || second.length >= WORD_SIZE) {
        bool takes_first = second.length < WORD_SIZE ||
                           (first.length >= WORD_SIZE && text_word(first.bytes) < text_word(second.bytes));
        Text *from = takes_first ? &first : &second;
        buffer_append(&both, from->bytes, WORD_SIZE);
        *from = text_slice(*from, WORD_SIZE, from->length);
    }
    return buffer_text(&both);
}

static Text table_of(const LeftOut *record) {
    Strings missing = {0};
    for (size_t i = 0; i < record->paths.count; i++)
        if (map_find(&record->packed, text_of_string(record->paths.items[i])) == NULL)
            strings_add(&missing, record->paths.items[i]);
    return merged(omissions_of_files(&missing), record->earlier);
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
