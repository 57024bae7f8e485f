#include "linker/image/elf.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <libelf.h>
#include <stdlib.h>

enum { LARGEST_FILE = 256 << 20 };

static void require_whole(const ElfFile *elf, bool is_whole) {
    if (!is_whole)
        report_fatal("%s is damaged or cut short: it is not a whole ELF file", elf->path);
}

static Text part(const ElfFile *elf, uint64_t offset, uint64_t size) {
    require_whole(elf, offset + size <= elf->bytes.length);
    return text_slice(elf->bytes, (uint32_t)offset, (uint32_t)(offset + size));
}

static Text contents_of(const ElfFile *elf, const Elf32_Shdr *section) {
    require_whole(elf, section != NULL);
    return section->sh_type == SHT_NOBITS ? (Text){0} : part(elf, section->sh_offset, section->sh_size);
}

static ElfFile parse(const char *path, Text bytes) {
    elf_version(EV_CURRENT);
    ElfFile elf = {path, bytes, elf_memory((char *)bytes.bytes, bytes.length)};
    const Elf32_Ehdr *header = elf32_getehdr(elf.parsed);
    if (header == NULL || header->e_ident[EI_DATA] != ELFDATA2LSB)
        report_fatal("%s is not a 32-bit, little-endian ELF file", path);
    /* libelf takes a file that ends within a table for one with fewer sections or segments. */
    part(&elf, header->e_phoff, header->e_phnum * sizeof(Elf32_Phdr));
    for (size_t i = 0; i < header->e_shnum; i++)
        contents_of(&elf, elf32_getshdr(elf_getscn(elf.parsed, i)));
    return elf;
}

ElfFile elf_read(const char *path) {
    return parse(path, file_read(path, LARGEST_FILE));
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

size_t elf_segments(const ElfFile *elf, Segment **segments) {
    const Elf32_Phdr *table = elf32_getphdr(elf->parsed);
    Segments found = {0};
    for (size_t i = 0; table != NULL && i < elf32_getehdr(elf->parsed)->e_phnum; i++)
        if (table[i].p_type == PT_LOAD && table[i].p_filesz != 0)
            segments_add(&found,
                         (Segment){table[i].p_paddr, part(elf, table[i].p_offset, table[i].p_filesz)});
    segments_sort(&found);
    *segments = found.items;
    return found.count;
}

typedef struct {
    const Elf32_Sym *entries;
    size_t count;
    size_t names; /* The section that has them. */
} SymbolTable;

/* A file has at most one, and a stripped one has none. */
static SymbolTable symbol_table(const ElfFile *elf) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf->parsed, section)) != NULL;) {
        const Elf32_Shdr *header = elf32_getshdr(section);
        const Elf_Data *data = header->sh_type == SHT_SYMTAB ? elf_getdata(section, NULL) : NULL;
        if (data != NULL)
            return (SymbolTable){data->d_buf, data->d_size / sizeof(Elf32_Sym), header->sh_link};
    }
    return (SymbolTable){0};
}

/* False if the entry defines nothing, has no name, or names a source file. */
static bool read_symbol(const ElfFile *elf, const SymbolTable *table, size_t index, ElfSymbol *symbol) {
    const Elf32_Sym *entry = &table->entries[index];
    *symbol =
        (ElfSymbol){elf_strptr(elf->parsed, table->names, entry->st_name), entry->st_value, entry->st_size};
    require_whole(elf, symbol->name != NULL);
    return *symbol->name != '\0' && entry->st_shndx != SHN_UNDEF && ELF32_ST_TYPE(entry->st_info) != STT_FILE;
}

size_t elf_symbols(const ElfFile *elf, ElfSymbol **symbols) {
    SymbolTable table = symbol_table(elf);
    Buffer found = {0};
    ElfSymbol symbol;
    for (size_t i = 0; i < table.count; i++)
        if (read_symbol(elf, &table, i, &symbol))
            buffer_append(&found, &symbol, sizeof symbol);
    *symbols = (ElfSymbol *)found.bytes;
    return found.length / sizeof **symbols;
}

/* From the end, where the global symbols are: open firmware has tens of thousands of local ones. */
uint32_t elf_symbol(const ElfFile *elf, const char *name) {
    SymbolTable table = symbol_table(elf);
    ElfSymbol symbol;
    for (size_t i = table.count; i-- > 0;)
        if (read_symbol(elf, &table, i, &symbol) && strcmp(symbol.name, name) == 0)
            return symbol.address;
    report_fatal("%s has no symbol %s", elf->path, name);
}

Text elf_bytes_at(const ElfFile *elf, uint32_t address) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf->parsed, section)) != NULL;) {
        const Elf32_Shdr *header = elf32_getshdr(section);
        Text contents = contents_of(elf, header);
        if ((header->sh_flags & SHF_ALLOC) != 0 && address - header->sh_addr < contents.length)
            return text_slice(contents, address - header->sh_addr, contents.length);
    }
    return (Text){0};
}

void elf_patch(ElfFile *elf, uint32_t address, Text bytes) {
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
void elf_add_section(ElfFile *elf, const char *name, uint32_t address, Text contents) {
    Elf32_Ehdr header = *elf32_getehdr(elf->parsed);
    Elf32_Shdr names = *elf32_getshdr(elf_getscn(elf->parsed, header.e_shstrndx));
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

    names.sh_offset = append_aligned(&out, contents_of(elf, &names));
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
    *elf = parse(elf->path, buffer_text(&out));
}
