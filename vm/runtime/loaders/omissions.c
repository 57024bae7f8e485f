#include "vm/runtime/loaders/omissions.h"

#include "vm/front/load/loader.h"
#include "vm/runtime/core/options.h"

static Text table_of(Text in_rom, ArchiveKind kind, Text entry) {
    Text table;
    return archive_find(&vm_archive, kind, entry, &table) == ARCHIVE_OK ? table : in_rom;
}

Visibility omissions_find(uint32_t key) {
    Visibility found =
        omitted_search(table_of(rom_omissions.omitted, ARCHIVE_LIBRARY_CLASS, OMITTED_LIBRARY_ENTRY), key);
    return found != VISIBLE_NOWHERE
               ? found
               : omitted_search(table_of(TEXT(""), ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY), key);
}

Text omissions_detail(const Class *class, int32_t member, DetailKind kind) {
    if (class->kind != 'L' || loader_of(class) != &loader_bootstrap)
        return TEXT("");
    Text table = table_of(rom_omissions.carried_details, ARCHIVE_LIBRARY_CLASS, CARRIED_DETAILS_ENTRY);
    uint32_t key = omitted_detail_key(class, member, kind);
    while (table.length > 2 * WORD_SIZE) {
        uint32_t length = text_word(table.bytes + WORD_SIZE);
        bool is_wanted = text_word(table.bytes) == key;
        table = text_slice(table, 2 * WORD_SIZE, table.length);
        if (length > table.length)
            break;
        if (is_wanted)
            return text_slice(table, 0, length);
        table = text_slice(table, length, table.length);
    }
    return TEXT("");
}
