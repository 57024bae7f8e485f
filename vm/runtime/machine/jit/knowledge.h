/* What the compiler on the chip may know of the program, and what it takes for granted. */
#pragma once

#include "vm/runtime/machine/jit/cache.h"

/* For a unit of the cell's method. */
CompileOptions knowledge_options(Cell *cell);

/* NULL unless it is a native whose C function can be called as it is. */
const NativeLeaf *knowledge_leaf(const Method *method);

/* Each notes what a new class does, and returns whether some code has taken that for impossible. */
bool knowledge_is_refuted_by_override(const Method *method);
bool knowledge_is_refuted_by_subclass(const Class *class);

/* A guess at the instruction was wrong, and will not be made again. */
void knowledge_note_miss(const uint8_t *instruction);

void knowledge_note_warm(const Method *method);

/* All code has been dropped, and classes may be about to go. */
void knowledge_forget(void);
