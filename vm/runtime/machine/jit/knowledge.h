/* What the compiler on the chip may know of the program, and what it takes for granted. */
#pragma once

#include "vm/compile/compile.h"

CompileOptions knowledge_options(void);

/* Notes that the method is overridden. Returns whether some code may have taken it for final. */
bool knowledge_is_refuted_by(const Method *overridden);

/* All code has been dropped. */
void knowledge_forget(void);
