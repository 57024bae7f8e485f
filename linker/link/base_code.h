/* The register code of the base's methods, for the compiler. Machine code exits into that very code. */
#pragma once

#include "linker/image/elf.h"
#include "linker/link/items.h"

/*
 * Gives each method of the base that the program may run a copy of its code from the firmware, with items in
 * place of addresses, and its PART_CODE. One that names something unknown to this link is left without.
 */
void base_code_read(Link *link, const ElfFile *firmware);
