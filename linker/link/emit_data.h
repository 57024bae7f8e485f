/* The parts of a ROM that hold values: static fields, string literals and constant tables. */
#pragma once

#include "linker/link/items.h"

/*
 * Gives each kept static its slot, writes .Lstatics and .Lconstants, and leaves the ROM's own
 * section open. Returns how many slots of .Lstatics hold references.
 */
uint32_t emit_statics(void);

/* Writes the kept strings and tables. Returns the strings in the order of rom.strings. */
List emit_objects(void);
