/* Compiling methods ahead of time. */
#pragma once

#include "linker/link/items.h"
#include "vm/compile/compile.h"

/* Compiles the methods of these classes that match --aot and that run, and writes their machine code. The
 * vtables must be planned. */
void aot_emit(Link *link, const List *classes);

/* Whether the method has machine code, which is its PART_COMPILED. */
bool aot_is_compiled(Link *link, const MethodItem *method);

/* That code as the compiler made it, with its relocations in order; and the name of its ELF symbol. */
const Compilation *aot_compilation(Link *link, const MethodItem *method);
char *aot_symbol(const MethodItem *method);

const char *aot_routine_name(Routine routine);

/* Writes what compiled code finds before a vtable: a CallTarget for each slot, the last first. */
void aot_emit_targets(Link *link, const List *vtable);

/* Writes what compiled code finds before a Class: a bit for each class that it tests for, clear for a
 * supertype. */
void aot_emit_subtype_bits(Link *link, const ClassItem *class);
