#include "linker/link/object.h"

#include "linker/support/report.h"
#include "vm/model/code/code.h"
#include <errno.h>
#include <fcntl.h>
#include <libelf.h>
#include <unistd.h>

/* The ELF file has each Section under its number plus one, then these, and then the relocations. */
enum { NAMES_INDEX = SECTION_COUNT + 1, SYMBOLS_INDEX };

static const struct {
    const char *name;
    uint32_t flags;
} sections[SECTION_COUNT] = {
    [SECTION_HEAD] = {".rodata.module_head"},      [SECTION_CODE] = {".text.module", SHF_EXECINSTR},
    [SECTION_CONSTANTS] = {".rodata.module"},      [SECTION_DATA] = {".data.module", SHF_WRITE},
    [SECTION_ZEROED] = {".bss.module", SHF_WRITE}, [SECTION_ARCHIVE] = {".archive"},
};

typedef struct {
    Elf *elf;
    Buffer names;
    Buffer symbols;
    uint32_t *symbol_of; /* By Place. */
} Object32;

static uint32_t add_name(Object32 *object, const char *name) {
    size_t start = object->names.length;
    buffer_append(&object->names, name, strlen(name) + 1);
    return (uint32_t)start;
}

static Elf_Data *add_section(Object32 *object, const char *name, Elf32_Shdr header, const Buffer *contents) {
    Elf_Scn *section = elf_newscn(object->elf);
    header.sh_name = add_name(object, name);
    *elf32_getshdr(section) = header;
    Elf_Data *data = elf_newdata(section);
    data->d_buf = contents->bytes;
    data->d_size = contents->length;
    data->d_align = WORD_SIZE;
    return data;
}

static void add_symbols(Object32 *object, const Output *out, bool global) {
    for (Place place = 1; place <= out->spots.length / sizeof(Spot); place++) {
        const Spot *spot = output_spot(out, place);
        if (spot->name == NULL || spot->is_global != global) {
            continue;
        }
        bool is_function = spot->function_size != 0;
        Elf32_Sym symbol = {
            .st_name = add_name(object, spot->name),
            .st_value = spot->offset + is_function,
            .st_size = spot->function_size,
            .st_info = ELF32_ST_INFO(global ? STB_GLOBAL : STB_LOCAL, is_function ? STT_FUNC : STT_NOTYPE),
            .st_shndx = spot->section == SECTION_FOREIGN    ? SHN_UNDEF
                        : spot->section == SECTION_ABSOLUTE ? SHN_ABS
                                                            : spot->section + 1};
        object->symbol_of[place] = (uint32_t)(object->symbols.length / sizeof symbol);
        buffer_append(&object->symbols, &symbol, sizeof symbol);
    }
}

/* What is not foreign is named by its section's symbol, which has the section's own number. */
static void relocate(const Object32 *object, Output *out, const Fixup *fixup, uint32_t word_type,
                     Buffer *relocations) {
    const Spot *target = output_spot(out, fixup->target);
    uint8_t *at = out->sections[fixup->section].bytes + fixup->position;
    uint32_t addend = code_u32(at) + target->offset;
    bool is_foreign = target->section == SECTION_FOREIGN;
    if (fixup->is_call) {
        output_encode_call(at, is_foreign ? 0 : (int32_t)(addend - fixup->position));
    } else {
        code_set_u32(at, addend);
    }
    if (is_foreign || !fixup->is_call) {
        Elf32_Rel relocation = {
            fixup->position, ELF32_R_INFO(is_foreign ? object->symbol_of[fixup->target] : target->section + 1,
                                          fixup->is_call ? R_ARM_THM_PC22 : word_type)};
        buffer_append(relocations, &relocation, sizeof relocation);
    }
}

void object_write(Output *out, const Target *target, const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    elf_version(EV_CURRENT);
    Object32 object = {.elf = elf_begin(file, ELF_C_WRITE, NULL),
                       .symbol_of = memory_allocate((out->spots.length / sizeof(Spot) + 1) * WORD_SIZE)};
    if (object.elf == NULL) {
        report_fatal("cannot write %s: %s", path, strerror(errno));
    }
    *elf32_newehdr(object.elf) = (Elf32_Ehdr){.e_ident = {[EI_CLASS] = ELFCLASS32, [EI_DATA] = ELFDATA2LSB},
                                              .e_type = ET_REL,
                                              .e_machine = target->is_host ? EM_386 : EM_ARM,
                                              .e_flags = target->is_host ? 0 : EF_ARM_EABI_VER5,
                                              .e_shstrndx = NAMES_INDEX};
    add_name(&object, "");
    buffer_fill(&object.symbols, 0, sizeof(Elf32_Sym));
    for (Section section = 0; section < SECTION_COUNT; section++) {
        Elf32_Shdr header = {.sh_type = section == SECTION_ZEROED ? SHT_NOBITS : SHT_PROGBITS,
                             .sh_flags = SHF_ALLOC | sections[section].flags};
        add_section(&object, sections[section].name, header, &out->sections[section]);
        Elf32_Sym symbol = {.st_info = ELF32_ST_INFO(STB_LOCAL, STT_SECTION), .st_shndx = section + 1};
        buffer_append(&object.symbols, &symbol, sizeof symbol);
    }
    /* Without a name here, the firmware would record the temporary file's. */
    Elf32_Sym source = {.st_name = add_name(&object, "module"),
                        .st_info = ELF32_ST_INFO(STB_LOCAL, STT_FILE),
                        .st_shndx = SHN_ABS};
    buffer_append(&object.symbols, &source, sizeof source);
    add_symbols(&object, out, false);
    Elf32_Shdr symbols = {.sh_type = SHT_SYMTAB,
                          .sh_link = NAMES_INDEX,
                          .sh_info = (uint32_t)(object.symbols.length / sizeof(Elf32_Sym))};
    add_symbols(&object, out, true);
    Elf_Data *names = add_section(&object, ".strtab", (Elf32_Shdr){.sh_type = SHT_STRTAB}, &object.names);
    add_section(&object, ".symtab", symbols, &object.symbols);

    Buffer relocations[SECTION_COUNT] = {0};
    for (size_t i = 0; i < output_fixup_count(out); i++) {
        const Fixup *fixup = (const Fixup *)out->fixups.bytes + i;
        relocate(&object, out, fixup, target->is_host ? R_386_32 : R_ARM_ABS32, &relocations[fixup->section]);
    }
    for (Section section = 0; section <= SECTION_DATA; section++) {
        add_section(&object, string_format(".rel%s", sections[section].name),
                    (Elf32_Shdr){.sh_type = SHT_REL, .sh_link = SYMBOLS_INDEX, .sh_info = section + 1},
                    &relocations[section]);
    }
    names->d_buf = object.names.bytes;
    names->d_size = object.names.length;
    if (elf_update(object.elf, ELF_C_WRITE) < 0 || elf_end(object.elf) != 0 || close(file) != 0) {
        report_fatal("cannot write %s: %s", path, elf_errmsg(-1));
    }
}
