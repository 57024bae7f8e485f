#include "linker/archive/writer.h"

#include "linker/support/report.h"
#include "linker/support/unicode.h"
#include "vm/model/archive/layout.h"
#include <assert.h>
#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "archives are written in the machine's byte order");

/* Entries lie in this order, whatever their order in the index. */
typedef enum { LAYER_FOLDERS, LAYER_JAR_MARK, LAYER_JARS, LAYER_COUNT } Layer;

typedef struct {
    ArchiveEntry entry;
    size_t sequence;
    Layer layer;
} AddedEntry;

static void add(ArchiveWriter *writer, ArchiveKind kind, Text name, Text contents, Layer layer) {
    if (name.length > UINT16_MAX)
        report_fatal("the name %.60s... is longer than the limit of %d bytes", name.bytes, UINT16_MAX);
    AddedEntry added = {{kind, name, contents}, writer->entries.length, layer};
    buffer_append(&writer->entries, &added, sizeof added);
}

void archive_writer_add(ArchiveWriter *writer, ArchiveKind kind, Text name, Text contents) {
    add(writer, kind, name, contents, LAYER_FOLDERS);
}

void archive_writer_add_from_jar(ArchiveWriter *writer, ArchiveKind kind, Text name, Text contents) {
    if (!writer->has_jar_mark)
        add(writer, ARCHIVE_RESOURCE, TEXT(ARCHIVE_JAR_MARK), TEXT(""), LAYER_JAR_MARK);
    writer->has_jar_mark = true;
    add(writer, kind, name, contents, LAYER_JARS);
}

size_t archive_writer_entry_size(Text name, uint32_t contents_size) {
    return sizeof(ArchiveWord) + sizeof(ArchiveRecord) + archive_padded(name.length) +
           ((size_t)contents_size + 3) / 4 * 4;
}

static int compare_added(const void *left_pointer, const void *right_pointer) {
    const AddedEntry *left = left_pointer, *right = right_pointer;
    if (left->entry.kind != right->entry.kind)
        return left->entry.kind < right->entry.kind ? -1 : 1;
    int order = text_compare(left->entry.name, right->entry.name);
    return order != 0 ? order : (left->sequence > right->sequence) - (left->sequence < right->sequence);
}

static ArchiveHeader *header_of(const Buffer *out) {
    return (ArchiveHeader *)out->bytes;
}

static void append_launch_string(Buffer *out, size_t index, Text string) {
    ArchiveWord *offsets = (ArchiveWord *)(out->bytes + archive_strings_offset(header_of(out)));
    offsets[index] = (uint32_t)out->length;
    offsets[index + 1] = (uint32_t)out->length + string.length;
    buffer_append(out, string.bytes, string.length);
}

static void append_header(Buffer *out, const ArchiveSettings *settings) {
    if (settings->arguments.count > UINT16_MAX || settings->properties.count / 2 > UINT16_MAX)
        report_fatal("there are more arguments or properties than the limit of %d", UINT16_MAX);
    ArchiveHeader header = {
        .magic = ARCHIVE_MAGIC,
        .version = settings->module.bytes.length != 0 ? ARCHIVE_VERSION_WITH_MODULE : ARCHIVE_VERSION_PLAIN,
        .signature_size = settings->signature_size,
        .firmware_id = settings->firmware_id,
        .flags = (uint16_t)settings->flags,
        .method_area_kibibytes = (uint16_t)(settings->method_area_size / METHOD_AREA_UNIT),
        .heap_limit = settings->heap_limit,
        .stack_limit = settings->stack_limit,
        .argument_count = (uint16_t)settings->arguments.count,
        .property_count = (uint16_t)(settings->properties.count / 2),
    };
    buffer_append(out, &header, sizeof header);
    buffer_fill(out, 0, archive_strings_offset(&header) - sizeof header);
    buffer_fill(out, 0, sizeof(ArchiveWord) * (archive_string_count(&header) + 1));

    size_t index = 0;
    append_launch_string(out, index++, settings->main_class);
    for (size_t i = 0; i < settings->arguments.count; i++)
        append_launch_string(out, index++, unicode_modified_utf8(settings->arguments.items[i]));
    for (size_t i = 0; i < settings->properties.count; i++)
        append_launch_string(out, index++, unicode_modified_utf8(settings->properties.items[i]));
    buffer_align(out, 4);
}

static void append_record(Buffer *out, uint32_t index, const ArchiveEntry *entry) {
    size_t offset = out->length;
    ((ArchiveWord *)(out->bytes + header_of(out)->index_offset))[index] = (uint32_t)offset;
    buffer_fill(out, 0, sizeof(ArchiveRecord));
    buffer_append(out, entry->name.bytes, entry->name.length);
    buffer_align(out, 4);
    size_t contents = out->length;
    buffer_append(out, entry->contents.bytes, entry->contents.length);
    buffer_align(out, 4);

    ArchiveRecord *record = (ArchiveRecord *)(out->bytes + offset);
    record->kind = (uint16_t)entry->kind;
    record->name_length = (uint16_t)entry->name.length;
    record->size = entry->contents.length;
    record->contents_checksum = archive_checksum(0, out->bytes + contents, out->bytes + out->length);
    record->checksum = archive_checksum(index, &record->contents_checksum, out->bytes + contents);
}

static Buffer pointer_table(const ArchiveModule *module) {
    Buffer table = {0};
    size_t end = 0;
    for (size_t i = 0; i < module->pointer_count; i++) {
        assert(module->pointers[i] >= end);
        size_t gap = module->pointers[i] - end;
        buffer_fill(&table, ARCHIVE_LONG_GAP, gap / ARCHIVE_LONG_GAP);
        buffer_fill(&table, gap % ARCHIVE_LONG_GAP, 1);
        end = module->pointers[i] + sizeof(ArchiveWord);
    }
    assert(end <= module->bytes.length);
    buffer_fill(&table, ARCHIVE_LONG_GAP, -table.length % sizeof(ArchiveWord));
    return table;
}

/* One spare word goes before or after, so that aligning the module takes the same room whatever precedes it.
 */
static void append_module(Buffer *out, const ArchiveModule *module, uint32_t address) {
    const size_t word = sizeof(ArchiveWord);
    Buffer table = pointer_table(module);
    size_t before = (out->length + table.length + word) % (2 * word);
    buffer_fill(&table, ARCHIVE_LONG_GAP, before);
    ArchiveModuleHeader header = {.address = address,
                                  .table_offset = (uint32_t)out->length,
                                  .home_offset = (uint32_t)(out->length + table.length)};
    buffer_append(out, table.bytes, table.length);
    buffer_append(out, &address, word);
    size_t start = out->length;
    buffer_append(out, module->bytes.bytes, module->bytes.length);
    buffer_align(out, word);
    buffer_fill(out, 0, word - before);

    for (size_t i = 0; i < module->pointer_count; i++) {
        uint32_t pointer;
        memcpy(&pointer, out->bytes + start + module->pointers[i], word);
        pointer += address + (uint32_t)start;
        memcpy(out->bytes + start + module->pointers[i], &pointer, word);
    }
    header.checksum = archive_checksum(0, out->bytes + header.table_offset, out->bytes + out->length);
    memcpy(header_of(out) + 1, &header, sizeof header);
}

Text archive_writer_finish(const ArchiveWriter *writer, const ArchiveSettings *settings) {
    AddedEntry *entries = (AddedEntry *)writer->entries.bytes;
    uint32_t count = (uint32_t)(writer->entries.length / sizeof *entries);
    if (count != 0)
        qsort(entries, count, sizeof *entries, compare_added);

    Buffer out = {0};
    append_header(&out, settings);
    header_of(&out)->index_offset = (uint32_t)out.length;
    buffer_fill(&out, 0, sizeof(ArchiveWord) * count);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (uint32_t i = 0; i < count; i++)
            if (entries[i].layer == layer)
                append_record(&out, i, &entries[i].entry);
    if (settings->module.bytes.length != 0)
        append_module(&out, &settings->module, settings->address);

    ArchiveHeader *header = header_of(&out);
    header->size = (uint32_t)out.length;
    header->entry_count = count;
    header->checksum = archive_checksum(0, &header->size, out.bytes + header->index_offset);
    buffer_fill(&out, 0, settings->signature_size);
    return buffer_text(&out);
}
