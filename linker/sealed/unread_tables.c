#include "linker/sealed/unread_tables.h"

#include "linker/archive/reader.h"
#include "linker/link/reflection.h"

/* The library names each topic that it reads by a literal, with or without the slash before a locale. */
static bool is_read(Link *link, Text table) {
    const char *topic = string_of_text(table) + strlen(REGIONS_PREFIX);
    uint32_t length = (uint32_t)strcspn(topic, "/");
    return string_item(link, (Text){(const uint8_t *)topic, length})->item.kept ||
           (topic[length] == '/' && string_item(link, (Text){(const uint8_t *)topic, length + 1})->item.kept);
}

Text unread_tables_drop(Link *link, Text bytes) {
    /* That method runs only if some switch was no constant, and then it must find what the others did. */
    if (archive_reader_regions(bytes).names.count == 0 ||
        reflection_running(link, "barebean/internal/Regions", "#has") != NULL)
        return bytes;
    Archive archive = {bytes.bytes, archive_reader_header(bytes)->size};
    const uint8_t *end_of_folders = archive_end_of_folders(&archive);
    ArchiveWriter writer = {0};
    ArchiveEntry entry;
    for (uint32_t i = 0; archive_entry(&archive, i, &entry) == ARCHIVE_OK; i++) {
        if (text_equal(entry.name, TEXT(ARCHIVE_JAR_MARK)) ||
            (text_starts_with(entry.name, TEXT(REGIONS_PREFIX)) && !is_read(link, entry.name)))
            continue;
        if (entry.contents.bytes > end_of_folders)
            archive_writer_add_from_jar(&writer, entry.kind, entry.name, entry.contents);
        else
            archive_writer_add(&writer, entry.kind, entry.name, entry.contents);
    }
    ArchiveSettings settings = archive_reader_unpack(bytes, "the archive", classpath_new());
    return archive_writer_finish(&writer, &settings);
}
