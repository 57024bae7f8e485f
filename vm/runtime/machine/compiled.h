/* What the rest of the VM sees of compiled code. In firmware that has none, these do nothing. */
#pragma once

#include "vm/model/class.h"

/* The cache is for code compiled just in time. It need not be zeroed. */
void compiled_start(void *cache, uint32_t size);

/*
 * Drops all code compiled just in time; frames that wait in it go on in the interpreter. Call it before a
 * class or translated code is freed.
 */
void compiled_forget(void);

/* A class that overrides the method is being defined. The prelinker has its own implementation. */
void compiled_note_override(const Method *method);
