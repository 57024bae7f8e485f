/* Mends the checksums of an archive, so that a fuzzer's damage gets past them. */
#pragma once

#include "vm/model/archive/layout.h"

static inline void mend_record(uint8_t *bytes, uint32_t size, uint32_t index, uint32_t offset) {
    if (offset % 4 != 0 || (uint64_t)offset + sizeof(ArchiveRecord) > size)
        return;
    ArchiveRecord *record = (ArchiveRecord *)(bytes + offset);
    uint64_t start = offset + sizeof *record + archive_padded(record->name_length);
    uint64_t end = start + ((uint64_t)record->size + 3) / 4 * 4;
    if (end <= size)
        record->contents_checksum = archive_checksum(0, bytes + start, bytes + end);
    if (start <= size)
        record->checksum = archive_checksum(index, &record->contents_checksum, bytes + start);
}

static inline void archive_mend(uint8_t *bytes, uint32_t size) {
    ArchiveHeader *header = (ArchiveHeader *)bytes;
    if (size < sizeof *header || header->index_offset < sizeof *header || header->index_offset > size ||
        header->index_offset % 4 != 0)
        return;
    uint32_t index = header->index_offset;
    for (uint32_t i = 0; i < header->entry_count && index + 4 * i + 4 <= size; i++)
        mend_record(bytes, size, i, ((const ArchiveWord *)(bytes + index))[i]);
    ArchiveModuleHeader *module = (ArchiveModuleHeader *)archive_module_header(header);
    if (module != NULL && size >= sizeof *header + sizeof *module && header->size <= size &&
        module->table_offset <= header->size && (module->table_offset | header->size) % 4 == 0)
        module->checksum = archive_checksum(0, bytes + module->table_offset, bytes + header->size);
    header->checksum = archive_checksum(0, &header->size, bytes + index);
}
