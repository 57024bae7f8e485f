#include "linker/image/elf.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <elf.h>
#include <stdlib.h>

enum { LARGEST_FILE = 256 << 20 };

static Text part(const Elf *elf, uint64_t offset, uint64_t size) {
    if (offset + size > elf->bytes.length)
        report_fatal("%s is cut short: it is not a whole ELF file", elf->path);
    return text_slice(elf->bytes, (uint32_t)offset, (uint32_t)(offset + size));
}

/* Copies one of a table of structures, which the file need not have aligned. */
static void read_item(const Elf *elf, uint64_t table, size_t index, void *item, size_t size) {
    memcpy(item, part(elf, table + index * size, size).bytes, size);
}

static Elf32_Ehdr header_of(const Elf *elf) {
    Elf32_Ehdr header;
    read_item(elf, 0, 0, &header, sizeof header);
    return header;
}

static Elf32_Shdr section_at(const Elf *elf, size_t index) {
    Elf32_Shdr section;
    read_item(elf, header_of(elf).e_shoff, index, &section, sizeof section);
    return section;
}

static Text contents_of(const Elf *elf, Elf32_Shdr section) {
    return part(elf, section.sh_offset, section.sh_size);
}

static bool name_is(Text names, uint32_t offset, const char *name) {
    Text terminated = {(const uint8_t *)name, (uint32_t)strlen(name) + 1};
    return offset < names.length && text_starts_with(text_slice(names, offset, names.length), terminated);
}

Elf elf_read(const char *path) {
    Elf elf = {path, file_read(path, LARGEST_FILE)};
    if (!text_starts_with(elf.bytes, TEXT(ELFMAG)) || header_of(&elf).e_ident[EI_CLASS] != ELFCLASS32 ||
        header_of(&elf).e_ident[EI_DATA] != ELFDATA2LSB)
        report_fatal("%s is not a 32-bit, little-endian ELF file", path);
    for (size_t i = 0; i < header_of(&elf).e_shnum; i++)
        if (section_at(&elf, i).sh_type != SHT_NOBITS)
            contents_of(&elf, section_at(&elf, i));
    return elf;
}

static int compare_segments(const void *left, const void *right) {
    uint32_t left_address = ((const Segment *)left)->address,
             right_address = ((const Segment *)right)->address;
    return (left_address > right_address) - (left_address < right_address);
}

void segments_add(Segments *segments, Segment segment) {
    /* The room doubles whenever the count is a power of two. */
    if ((segments->count & (segments->count - 1)) == 0)
        segments->items = memory_resize(segments->items, (2 * segments->count + 1) * sizeof segment);
    segments->items[segments->count++] = segment;
}

void segments_sort(Segments *segments) {
    if (segments->count != 0)
        qsort(segments->items, segments->count, sizeof *segments->items, compare_segments);
}

size_t elf_segments(const Elf *elf, Segment **segments) {
    Elf32_Ehdr header = header_of(elf);
    *segments = memory_allocate(header.e_phnum * sizeof **segments);
    size_t count = 0;
    for (size_t i = 0; i < header.e_phnum; i++) {
        Elf32_Phdr segment;
        read_item(elf, header.e_phoff, i, &segment, sizeof segment);
        if (segment.p_type == PT_LOAD && segment.p_filesz != 0)
            (*segments)[count++] = (Segment){segment.p_paddr, part(elf, segment.p_offset, segment.p_filesz)};
    }
    qsort(*segments, count, sizeof **segments, compare_segments);
    return count;
}

uint32_t elf_symbol(const Elf *elf, const char *name) {
    for (size_t i = 0; i < header_of(elf).e_shnum; i++) {
        Elf32_Shdr table = section_at(elf, i);
        for (size_t j = 0; table.sh_type == SHT_SYMTAB && j < table.sh_size / sizeof(Elf32_Sym); j++) {
            Elf32_Sym symbol;
            read_item(elf, table.sh_offset, j, &symbol, sizeof symbol);
            if (name_is(contents_of(elf, section_at(elf, table.sh_link)), symbol.st_name, name))
                return symbol.st_value;
        }
    }
    report_fatal("%s has no symbol %s", elf->path, name);
}

void elf_patch(Elf *elf, uint32_t address, Text bytes) {
    Segment *segments = NULL;
    for (size_t i = 0, count = elf_segments(elf, &segments); i < count; i++) {
        uint32_t offset = address - segments[i].address;
        if ((uint64_t)offset + bytes.length <= segments[i].bytes.length) {
            memcpy((uint8_t *)segments[i].bytes.bytes + offset, bytes.bytes, bytes.length);
            return;
        }
    }
    report_fatal("%s has nothing at 0x%x", elf->path, address);
}

/* Returns the offset of the copy. */
static uint32_t append_aligned(Buffer *out, Text bytes) {
    buffer_align(out, 4);
    buffer_append(out, bytes.bytes, bytes.length);
    return (uint32_t)out->length - bytes.length;
}

/* The three tables that grow are written again at the end of the file, so that nothing else moves. */
void elf_add_section(Elf *elf, const char *name, uint32_t address, Text contents) {
    Elf32_Ehdr header = header_of(elf);
    Elf32_Shdr names = section_at(elf, header.e_shstrndx);
    Buffer out = {0};
    append_aligned(&out, elf->bytes);
    Elf32_Shdr section = {
        .sh_name = names.sh_size,
        .sh_type = SHT_PROGBITS,
        .sh_flags = SHF_ALLOC,
        .sh_addr = address,
        .sh_offset = append_aligned(&out, contents),
        .sh_size = contents.length,
        .sh_addralign = 4,
    };

    names.sh_offset = append_aligned(&out, contents_of(elf, names));
    buffer_append(&out, name, strlen(name) + 1);
    names.sh_size = (uint32_t)out.length - names.sh_offset;

    header.e_shoff = append_aligned(&out, part(elf, header.e_shoff, header.e_shnum * sizeof section));
    buffer_append(&out, &section, sizeof section);
    header.e_shnum++;
    memcpy(out.bytes + header.e_shoff + header.e_shstrndx * sizeof names, &names, sizeof names);

    Elf32_Phdr segment = {PT_LOAD,         section.sh_offset, address, address,
                          contents.length, contents.length,   PF_R,    4};
    header.e_phoff = append_aligned(&out, part(elf, header.e_phoff, header.e_phnum * sizeof segment));
    buffer_append(&out, &segment, sizeof segment);
    header.e_phnum++;
    memcpy(out.bytes, &header, sizeof header);
    elf->bytes = buffer_text(&out);
}
