/* The ROM's table of names and descriptors (vm/model/module.h). */
#pragma once

#include "vm/model/class.h"

void symbols_reset(void);

/* The symbol with this text. Passing the 16-bit limit is fatal. */
uint16_t symbols_add(Text text);

/* A symbol without text, which stands for this descriptor among the methods that have this name. */
uint16_t symbols_add_blank(Text name, Text descriptor);

/* The same with the method's outline (vm/model/class.h) as its text. */
uint16_t symbols_add_outline(const Method *method, bool is_selected);

/* Writes the table, as .Lsymbol_bytes and .Lsymbol_starts. */
void symbols_emit(void);
