/* Compiling a sealed image's methods ahead of time. */
#pragma once

#include "linker/link/items.h"

typedef struct {
    Strings patterns; /* Of --aot. With none, nothing is compiled. */
    bool has_float_unit;
    bool has_double_unit;
    bool is_sampled; /* The profiler must be able to interrupt it. */
} AotPlan;

/* Compiles the matching methods that run, and writes their machine code. The vtables must be planned. */
void aot_emit(const AotPlan *plan, const List *classes);

/* Whether the method has machine code, whose head has the label "x". */
bool aot_is_compiled(const MethodItem *method);

/* Writes what compiled code finds before a vtable: a CallTarget for each slot, the last first. */
void aot_emit_targets(const List *vtable);

/* Writes what compiled code finds before a Class: a bit for each class that it tests for, clear for a
 * supertype. */
void aot_emit_subtype_bits(const ClassItem *class);
