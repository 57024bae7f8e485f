/*
 * The code is linked twice, with each of its pieces moved by a different distance the second time. A word
 * that changes by one of those distances points into that piece, and any other change is an address that the
 * chip could not adjust. So no relocation type has to be known, and the linker's own veneers are covered too.
 */
#include "linker/link/user_code.h"

#include "linker/image/elf.h"
#include "linker/link/aot.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "vm/model/code/code.h"
#include <libelf.h>

/* Of a module in its archive. */
enum { MODULE_ALIGNMENT = 8 };

enum { THREAD, ZEROED, CODE, DATA, CONSTANTS, PIECE_COUNT };

/*
 * An input section goes to the first piece that matches it. The pieces lie too far apart for a branch, so a
 * call between them goes through a word. A distance leaves the low half alone, to keep every alignment, and
 * changes the byte above it. None is the difference of two others.
 */
static const struct {
    const char *name;
    const char *inputs;
    Section section;
    uint32_t address;
    uint32_t distance;
} pieces[PIECE_COUNT] = {
    [THREAD] = {".tdata", "*(.tdata .tdata.* .tbss .tbss.* .tcommon)", SECTION_DATA, 0x10000000, 0x01010000},
    [ZEROED] = {".bss", "*(.bss .bss.* COMMON)", SECTION_ZEROED, 0x20000000, 0x01030000},
    [CODE] = {".text", "INPUT_SECTION_FLAGS(SHF_EXECINSTR) *(*)", SECTION_CODE, 0x30000000, 0x01090000},
    [DATA] = {".data", "INPUT_SECTION_FLAGS(SHF_WRITE) *(*)", SECTION_DATA, 0x40000000, 0x011B0000},
    [CONSTANTS] = {".rodata", "INPUT_SECTION_FLAGS(SHF_ALLOC) *(*)", SECTION_CODE, 0x50000000, 0x01510000},
};

static const char *write_script(const Base *base, const Strings *thunks, bool is_moved) {
    static const char *const offered[] = {"barebean_table",      "__wrap___aeabi_dadd", "__wrap___aeabi_dsub",
                                          "__wrap___aeabi_fmul", "__wrap___aeabi_fdiv", "host_find_function"};
    Buffer script = {0};
    for (size_t i = 0; i < sizeof offered / sizeof *offered; i++) {
        if (base_find(base, offered[i]) != 0) {
            buffer_printf(&script, "firmware_%s = %#x;\n", offered[i], base_find(base, offered[i]));
        }
    }
    for (size_t i = 0; i < thunks->count; i++) {
        buffer_printf(&script, "EXTERN(%s)\n", thunks->items[i]);
    }
    buffer_printf(&script,
                  "ENTRY(%s)\nSECTIONS {\n"
                  "/DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame .note*) }\n"
                  ".unmovable : { *(.noinit .noinit.* .ram_text .ram_text.*) }\n",
                  thunks->items[0]);
    for (size_t i = 0; i < PIECE_COUNT; i++) {
        buffer_printf(&script, "%s %#x : { %s }\n", pieces[i].name,
                      pieces[i].address + (is_moved ? pieces[i].distance : 0), pieces[i].inputs);
    }
    buffer_printf(
        &script, "link_thread_pointer = ADDR(.tdata) - MAX(8, ALIGNOF(.tdata));\n}\n"
                 "ASSERT(SIZEOF(.unmovable) == 0, \"a module has no .noinit or .ram_text; use --sealed\")\n");
    const char *path = file_temporary("native.ld");
    file_write(path, buffer_text(&script));
    return path;
}

static ElfFile link_once(const Link *link, const Strings *thunks, bool is_moved) {
    const char *path = file_temporary("native.elf");
    Strings command = {0};
    strings_extend(&command, &link->request.user_link);
    STRINGS_ADD(&command, "-T", write_script(link->request.base, thunks, is_moved), "-Wl,--gc-sections", "-o",
                path);
    Buffer messages = {0};
    if (process_run(&command, &messages) != 0) {
        const char *text = string_of_text(buffer_text(&messages));
        report_fatal(
            "cannot link the C code of --native%s:\n%s",
            strstr(text, "sbrk") != NULL ? ", which needs malloc; there is none, so use static buffers" : "",
            text);
    }
    return elf_read(path);
}

/* All zeros for an empty piece. */
static Elf32_Shdr header_at(const ElfFile *elf, uint32_t address) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf->parsed, section)) != NULL;) {
        if (elf32_getshdr(section)->sh_addr == address && elf32_getshdr(section)->sh_size != 0) {
            return *elf32_getshdr(section);
        }
    }
    return (Elf32_Shdr){0};
}

static _Noreturn void refuse_unmovable(const ElfFile *elf, uint32_t address) {
    const char *name = "a section with no symbol";
    ElfSymbol *symbols = NULL;
    for (size_t i = elf_symbols(elf, &symbols); i-- > 0;) {
        name = address - symbols[i].address < symbols[i].size ? symbols[i].name : name;
    }
    report_fatal("the C code of --native cannot move with its module: %s has an address that is not a whole "
                 "32-bit word, as -mpure-code and MOVT make; load it with LDR, or use --sealed",
                 name);
}

/* Writes a piece, whose room is aligned already. `starts` has the place of each. */
static void write_piece(Output *out, const ElfFile elves[2], size_t piece, const Place *starts) {
    uint32_t address = pieces[piece].address, written = 0;
    Text bytes = elf_bytes_at(&elves[0], address);
    Text moved = elf_bytes_at(&elves[1], address + pieces[piece].distance);
    for (uint32_t at = 0; at < bytes.length; at++) {
        if (moved.length == bytes.length && moved.bytes[at] == bytes.bytes[at]) {
            continue;
        }
        uint32_t word = at - 2;
        bool is_word = moved.length == bytes.length && at >= written + 2 && at + 2 <= bytes.length;
        size_t target = is_word ? 0 : PIECE_COUNT;
        while (target < PIECE_COUNT &&
               code_u32(moved.bytes + word) - code_u32(bytes.bytes + word) != pieces[target].distance) {
            target++;
        }
        if (target == PIECE_COUNT) {
            refuse_unmovable(&elves[0], address + at);
        }
        output_bytes(out, bytes.bytes + written, word - written);
        output_pointer(out, starts[target], code_u32(bytes.bytes + word) - pieces[target].address);
        written = ++at + 1;
    }
    output_bytes(out, bytes.bytes + written, bytes.length - written);
    buffer_fill(&out->sections[out->current], 0, header_at(&elves[0], address).sh_size - bytes.length);
    output_align(out);
}

/* Where the section's next byte will lie: exactly in RAM, and in flash as far as MODULE_ALIGNMENT tells. */
static size_t next_address(const Link *link, Section section) {
    const Buffer *sections = link->output->sections;
    size_t ram = base_require(link->request.base, "link_method_area_start") + sections[SECTION_DATA].length;
    return section == SECTION_CODE   ? sizeof(ChipModule) + sections[section].length
           : section == SECTION_DATA ? ram
                                     : ram + sections[section].length;
}

void user_code_emit(Link *link) {
    Strings thunks = {0};
    LIST_EACH(const MethodItem, method, &link->running) {
        if (method->thunk != NULL && !class_item_is_library(method->owner)) {
            strings_add(&thunks, method->thunk);
        }
    }
    if (link->request.user_link.count == 0 || thunks.count == 0) {
        return;
    }
    ElfFile elves[2] = {link_once(link, &thunks, false), link_once(link, &thunks, true)};
    Output *out = link->output;
    Section resumed = out->current;
    out->account = NULL;
    Place starts[PIECE_COUNT];
    for (size_t i = 0; i < PIECE_COUNT; i++) {
        starts[i] = output_place(out, (Spot){0});
    }
    /* The zeroed data is last, since its address depends on all the other data. */
    static const size_t order[] = {CODE, CONSTANTS, THREAD, DATA, ZEROED};
    for (const size_t *piece = order; piece < order + PIECE_COUNT; piece++) {
        size_t alignment = header_at(&elves[0], pieces[*piece].address).sh_addralign;
        out->current =
            *piece == CONSTANTS && alignment > MODULE_ALIGNMENT ? SECTION_DATA : pieces[*piece].section;
        buffer_fill(&out->sections[out->current], 0,
                    alignment > 1 ? -next_address(link, out->current) % alignment : 0);
        output_here(out, starts[*piece]);
        write_piece(out, elves, *piece, starts);
    }
    out->current = resumed;

    ElfSymbol *symbols = NULL;
    for (size_t i = elf_symbols(&elves[0], &symbols); i-- > 0;) {
        if (strings_contain(&thunks, symbols[i].name)) {
            Spot spot = *output_spot(out, starts[CODE]);
            spot.offset += symbols[i].address - pieces[CODE].address;
            place_define_symbol(link, symbols[i].name, output_place(out, spot));
        }
    }
}
