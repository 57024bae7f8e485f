/* Compiling methods ahead of time. */
#pragma once

#include "linker/link/aot_heat.h"
#include "linker/link/places.h"
#include "vm/compile/compile.h"

/* A call of Java that a unit makes, or on the way to one a call that it has inlined. */
typedef struct AotCall {
    const Method *method; /* That has the instruction. */
    uint32_t offset;
    const struct AotCall *inlined_at; /* NULL in the unit's own method. */
    const MethodItem *callee;         /* NULL if the receiver's class selects it. */
    bool reads_entry;                 /* From before the vtable. */
    bool is_unlikely;
} AotCall;

/* A method, or one of its loops, as the compiler made it. */
typedef struct AotUnit {
    const MethodItem *method;
    Compilation made;
    List calls;
    List statics; /* The FieldItems that it reaches through their anchors. */
    Place place;  /* Of its CompiledCode. */
} AotUnit;

static inline const CompiledCode *aot_head(const AotUnit *unit) {
    return (const CompiledCode *)unit->made.bytes;
}

/* aot_choice.c */

/* Compiles what --aot asks for, of the base's methods too. The vtables must be planned. */
void aot_choose(Link *link);

/* aot_units.c */

/* The whole method for offset 0, or the loop whose top is there. NULL if it cannot be compiled. */
AotUnit *aot_compile(Link *link, const MethodItem *method, uint32_t offset);

/* Drops every unit. They count on each other, so only those of one choice can be kept. */
void aot_forget(Link *link);

/* Says that the whole method will be kept, if it compiles. */
void aot_promise(Link *link, const MethodItem *method);

/* Compiles a unit for the module. Give a method's offsets in order. */
void aot_keep(Link *link, const MethodItem *method, uint32_t offset);

/* The method's AotUnits, in the order of their offsets. Its PART_COMPILED leads to them. */
List aot_units(Link *link, const MethodItem *method);

static inline bool aot_is_compiled(Link *link, const MethodItem *method) {
    return aot_units(link, method).count != 0;
}

/* The unit that calls of the method enter, or NULL. */
const AotUnit *aot_whole(Link *link, const MethodItem *method);

/* The same for a method that compiled code calls, which is compiled now if it was promised. */
const AotUnit *aot_demand(Link *link, const MethodItem *method);

/* Whether the method may run, and the compiler can read it. */
static inline bool aot_has_register_code(const Link *link, const MethodItem *method) {
    return method_item_code(method) != NULL && (method->runs || place_is_in_base(link, &method->item));
}

/* aot_knowledge.c */

/* What the compiler may know of the program. */
CompileOptions aot_options(Link *link);

/* Writes what a sealed image has before a Class: a bit for each class that it tests for, clear for a
 * supertype. */
void aot_emit_subtype_bits(Link *link, const ClassItem *class);

/* aot.c */

/* Compiles, and writes the machine code. */
void aot_emit(Link *link);

/* Writes what open firmware needs to find that code, and to run it. */
void aot_emit_extension(Link *link, ChipExtension *extension);

/* Writes what a sealed image has before a vtable: where calls enter each slot's method, the last first. */
void aot_emit_targets(Link *link, const List *vtable);

/* Its Method.frame_slots. The interpreter's own check of the stack then finds room for the machine code. */
uint32_t aot_frame_slots(Link *link, const MethodItem *method);

/* The name of its ELF symbol. */
char *aot_symbol(const AotUnit *unit);

const char *aot_routine_name(Routine routine);
