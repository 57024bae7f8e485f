/* A module's table of names and descriptors (vm/model/module.h). What its base has is not added again. */
#pragma once

#include "linker/link/context.h"
#include "linker/link/output.h"

/* The symbol with this text. Passing the 16-bit limit is fatal. */
uint16_t symbols_add(Link *link, Text text);

/* A symbol without text, which stands for the method's descriptor among those that have its name. */
uint16_t symbols_add_blank(Link *link, const Method *method);

/* The symbol of the method's outline (vm/model/class.h). */
uint16_t symbols_add_outline(Link *link, const Method *method);

/* Writes the table, and tells the module where it is. */
void symbols_emit(Link *link, ChipModule *module);
