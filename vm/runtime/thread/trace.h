/* Stack traces. */
#pragma once

#include "vm/model/class.h"

/*
 * Records the current thread's frames in the throwable, leaving out hidden ones and its own constructors.
 * trace_classes is an Object[] of classes, and trace_sites an int[] of (method index << 16 | line), with
 * the innermost first and line 0 for unknown. With no room even after a collection it records nothing.
 * False with an action pending.
 */
bool trace_fill(Throwable *throwable);

/* Prints the current thread's frames to standard error. It allocates nothing, so a fault handler may call it.
 */
void trace_print(void);
