#include "vm/model/archive/relocation.h"

enum { POINTER_SIZE = sizeof(ArchiveWord) };

/* NULL unless there is a module, and it and its table lie in that order between the header and the end. */
static const ArchiveModuleHeader *bounded_module(const ArchiveHeader *header) {
    const ArchiveModuleHeader *module = archive_module_header(header);
    if (module == NULL || (module->table_offset | module->home_offset) % 4 != 0 ||
        module->table_offset < sizeof *header + sizeof *module ||
        module->table_offset > module->home_offset || module->home_offset >= header->size)
        return NULL;
    return module;
}

static uint32_t home_of(const Archive *archive, const ArchiveModuleHeader *module) {
    return *(const ArchiveWord *)(archive->bytes + module->home_offset);
}

const void *archive_module(const Archive *archive) {
    const ArchiveModuleHeader *module = bounded_module((const ArchiveHeader *)archive->bytes);
    if (module == NULL || home_of(archive, module) != (uintptr_t)archive->bytes)
        return NULL;
    return archive->bytes + module->home_offset + POINTER_SIZE;
}

/* The home word is the first pointer. So no byte of the header or of the table changes, whatever they say. */
void relocation_start(Relocation *relocation, const ArchiveHeader *header, const uint8_t *destination) {
    const ArchiveModuleHeader *module = bounded_module(header);
    *relocation = (Relocation){0};
    if (module == NULL)
        return;
    relocation->gaps = destination + module->table_offset;
    relocation->gaps_end = destination + module->home_offset;
    relocation->left = module->home_offset + POINTER_SIZE;
    relocation->distance = relocation->addend = (uint32_t)(uintptr_t)destination - module->address;
}

void relocation_start_undoing(Relocation *relocation, const Archive *archive) {
    const ArchiveHeader *header = (const ArchiveHeader *)archive->bytes;
    const ArchiveModuleHeader *module = archive_module_header(header);
    relocation_start(relocation, header, archive->bytes);
    if (relocation->gaps != NULL)
        relocation->distance = relocation->addend = module->address - home_of(archive, module);
}

uint8_t relocation_next(Relocation *relocation, uint8_t byte) {
    if (relocation->left == 0) {
        if (relocation->gaps == relocation->gaps_end)
            return byte;
        uint32_t gap = *relocation->gaps++;
        relocation->left = gap == ARCHIVE_LONG_GAP ? gap : gap + POINTER_SIZE;
        relocation->addend = gap == ARCHIVE_LONG_GAP ? 0 : relocation->distance;
    }
    if (--relocation->left >= POINTER_SIZE)
        return byte;
    /* The sum can pass 32 bits only at the first byte, and what it loses there is beyond the pointer too. */
    uint32_t sum = relocation->addend + byte;
    relocation->addend = sum >> 8;
    return (uint8_t)sum;
}

bool relocation_module_is_intact(const Archive *archive) {
    const ArchiveModuleHeader *module = archive_module_header((const ArchiveHeader *)archive->bytes);
    Relocation undoing;
    relocation_start_undoing(&undoing, archive);
    if (undoing.gaps == NULL)
        return module == NULL;
    if (undoing.distance == 0)
        return module->checksum == archive_checksum(0, undoing.gaps, archive->bytes + archive->size);

    undoing.left -= module->table_offset;
    uint32_t sum = archive_checksum(0, NULL, NULL), word = 0;
    for (uint32_t at = module->table_offset; at < archive->size;) {
        word = word >> 8 | (uint32_t)relocation_next(&undoing, archive->bytes[at]) << 24;
        if (++at % sizeof word == 0)
            sum = archive_checksum(~sum, &word, &word + 1);
    }
    return sum == module->checksum;
}
