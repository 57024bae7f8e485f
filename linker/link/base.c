#include "linker/link/base.h"

#include "linker/link/details.h"
#include "linker/link/layouts.h"
#include "linker/support/report.h"

static int compare_addresses(const void *left, const void *right) {
    return (*(ElfSymbol *const *)left)->address < (*(ElfSymbol *const *)right)->address ? -1 : 1;
}

const Base *base_read(const char *path) {
    Base *base = memory_allocate(sizeof *base);
    base->elf = elf_read(path);
    base->details = elf_symbol(&base->elf, BASE_DETAILS);
    return base;
}

/* The details are the first thing that a firmware gives up. */
bool base_may_lack(const Base *base) {
    return base->details != DETAILS_ALL;
}

void base_index(const Base *given) {
    Base *base = (Base *)given;
    if (base == NULL || base->addresses.count != 0) {
        return;
    }
    const ElfFile *elf = &base->elf;
    ElfSymbol *symbols = NULL;
    for (size_t i = elf_symbols(elf, &symbols); i-- > 0;) {
        void **place = map_place(&base->addresses, text_of_string(symbols[i].name));
        /* A global symbol comes later in the file than a local one of the same name. */
        *place = *place != NULL ? *place : &symbols[i];
        if (string_starts_with(symbols[i].name, BASE_IMPORT_PREFIX)) {
            list_add(&base->imports, &symbols[i]);
        }
    }
    list_sort(&base->imports, compare_addresses);
    const ChipModule *module = (const void *)elf_bytes_at(elf, base_require(base, "module_built_in")).bytes;
    const uint8_t *bytes = elf_bytes_at(elf, module->symbol_bytes).bytes;
    const uint16_t *starts = (const void *)elf_bytes_at(elf, module->symbol_starts).bytes;
    base->symbol_count = module->symbol_count;
    for (uint32_t i = 1; i < base->symbol_count; i++) {
        *map_place(&base->symbols, module_symbol_at(bytes, starts, i)) = (void *)(uintptr_t)i;
    }
}

uint32_t base_find(const Base *base, const char *name) {
    base_index(base);
    const ElfSymbol *symbol = map_find(&base->addresses, text_of_string(name));
    return symbol != NULL ? symbol->address : 0;
}

uint32_t base_require(const Base *base, const char *name) {
    uint32_t address = base_find(base, name);
    if (map_find(&base->addresses, text_of_string(name)) == NULL) {
        report_fatal("%s lacks %s; build the firmware again", base->elf.path, name);
    }
    return address;
}
