/* Translates verified bytecode to register code. */
#pragma once

#include "vm/front/translate/linkage.h"
#include "vm/model/code/instructions.h"

/*
 * Sets the method's `code` and `frame_slots`. Its class must be a loaded and linked one, and any earlier
 * code must have been freed. False with an action pending.
 */
bool translate_method(Method *method);

/* Frees a translated method's code, and makes the method untranslated again. */
void translate_discard(Method *method);

/* Whether a direct call of the method leaves no call in the code, whatever its class holds. */
bool translate_is_intrinsic(const Method *method);

/* The instruction that reads or writes an instance field whose descriptor starts with the letter. */
Opcode translate_field_opcode(bool is_store, uint8_t letter);
