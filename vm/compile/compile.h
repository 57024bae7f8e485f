/*
 * Compiles register code to Thumb. The firmware uses it just in time, and the linker ahead.
 *
 *   construct/ ──► graph/ ──► improve/ ──► emit/ ──► thumb1/ or thumb2/
 *
 * Compiled code holds only the paths that can end well. For a throw, a handler or an instruction that has
 * never run, the interpreter takes its frame over. vm/model/code/machine.h has the convention, and
 * vm/runtime/machine/ is the run-time side.
 */
#pragma once

#include "vm/compile/emit/emit.h"

/* For CompileOptions.backend. A chip links only its own. */
extern const struct Backend thumb1_backend, thumb2_backend;

/*
 * The whole method for offset 0, and otherwise the loop whose top is there. False, with nothing pending, if
 * it is bound to throw, or too large for the compiler or for scratch memory.
 */
bool compile_unit(const Method *method, uint32_t offset, const CompileOptions *options, Compilation *result);

/* Whether it has more arguments than the quick ways to a native or to the interpreter pass on. */
bool compile_is_wide(const Method *method);
