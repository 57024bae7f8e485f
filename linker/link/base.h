/*
 * Open firmware, as what another module is linked against. Its ELF file has a symbol for each part of its
 * module, under the name that places.h gives that, beside those of its C code.
 */
#pragma once

#include "linker/image/elf.h"
#include "linker/support/collections.h"

/* Absolute symbols: 1 if the firmware has every class of the library; and a bit for each DetailKind. */
#define BASE_IS_WHOLE "link_library_is_whole"
#define BASE_DETAILS "link_library_details"

/* What the name of an Import starts with. */
#define BASE_IMPORT_PREFIX "import "

typedef struct {
    ElfFile elf;
    uint32_t details; /* BASE_DETAILS. */
    /* The rest is filled in by base_index. */
    Map addresses; /* An ElfSymbol by name. */
    List imports;  /* The ElfSymbol of each Import, in order of address. */
    Map symbols;   /* The number of each of the module's own symbols, by text. */
    uint32_t symbol_count;
} Base;

const Base *base_read(const char *path);

/* Indexing takes time by the library's size, so it waits for the first link or look-up. The base may be NULL.
 */
void base_index(const Base *base);

/* False if class files need no module on this firmware, whatever they use. */
bool base_may_lack(const Base *base);

/* 0 if there is no such symbol. */
uint32_t base_find(const Base *base, const char *name);

/* Its absence is fatal. */
uint32_t base_require(const Base *base, const char *name);
