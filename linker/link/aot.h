/* Compiling methods ahead of time. */
#pragma once

#include "linker/link/operands.h"
#include "linker/link/places.h"
#include "vm/compile/compile.h"

/* Compiles the methods that match --aot and that run, the base's too, and writes their machine code. The
 * vtables must be planned. */
void aot_emit(Link *link);

/* Writes what open firmware needs to find that code, and to run it. */
void aot_emit_extension(Link *link, ChipExtension *extension);

/* aot_knowledge.c: what the compiler may know of the program. */
CompileOptions aot_options(Link *link);

/* Whether the method may run, and the compiler can read it. */
static inline bool aot_has_register_code(const Link *link, const MethodItem *method) {
    return method_item_code(method) != NULL && (method->runs || place_is_in_base(link, &method->item));
}

/* Whether the method has machine code, which is its PART_COMPILED. */
bool aot_is_compiled(Link *link, const MethodItem *method);

/* That code as the compiler made it, with its relocations in order; and the name of its ELF symbol. */
const Compilation *aot_compilation(Link *link, const MethodItem *method);
char *aot_symbol(const MethodItem *method);

const char *aot_routine_name(Routine routine);

/* Writes what a sealed image has before a vtable: a CallTarget for each slot, the last first. */
void aot_emit_targets(Link *link, const List *vtable);

/* Writes what it has before a Class: a bit for each class that it tests for, clear for a
 * supertype. */
void aot_emit_subtype_bits(Link *link, const ClassItem *class);
