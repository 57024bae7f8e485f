/* Writing data for the GNU assembler, in directives that mean the same on ARM and on x86. */
#pragma once

#include "linker/link/items.h"

/* Starts a file. */
void assembly_begin(void);

/* The text so far. */
Text assembly_text(void);

/* Bytes of data so far, in all sections. Each section must be left at a multiple of four. */
uint32_t assembly_position(void);

/* Adds the size of all data from now on to a counter; NULL for none. */
void assembly_charge(uint32_t *counter);

/* Adds to that counter the size of data that is written elsewhere. */
void assembly_charge_extra(uint32_t bytes);

void assembly_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Starts an object that C code names, in a section of its own, so that the linker drops it if none does. */
void assembly_global(const char *name);

/* Each item's label is ".L" and its number. Its other parts add a letter: ".Lv7" is class 7's vtable. */
void assembly_label(const char *part, const Item *item);
void assembly_alias(const char *part, const Item *item, const Item *same);
void assembly_align(void);

void assembly_bytes(const void *bytes, size_t count);
void assembly_byte(uint32_t value);
void assembly_half(uint32_t value);
void assembly_word(uint32_t value);

/* The variant's opcode if the assembler is given the symbol below, and otherwise the plain one. */
#define ASSEMBLY_VARIANTS "WITH_VARIANTS"
void assembly_variant(uint32_t plain, uint32_t variant);

/* A word with an address: an expression, or a label as above, which for a NULL item is 0. */
void assembly_address(const char *format, ...) __attribute__((format(printf, 1, 2)));
void assembly_pointer(const char *part, const Item *item);

/* A Thumb-2 call of an expression. */
void assembly_call(const char *format, ...) __attribute__((format(printf, 1, 2)));
