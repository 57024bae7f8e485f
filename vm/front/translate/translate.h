/* Translates verified bytecode to register code. */
#pragma once

#include "vm/front/load/resolve.h"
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

/*
 * What the translator asks of its surroundings. The firmware binds what is already loaded and leaves the
 * rest for later. The linker binds everything, and may improve a binding from what it knows of the whole
 * program. False with an action pending.
 */
bool linkage_bind(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding);

/* The same for a piece of a concatenation's recipe: BIND_OBJECT or BIND_STATIC. */
bool linkage_bind_text(const Method *from, Text text, Binding *binding);

/* Pointers in code are 32 bits wide. The 64-bit linker puts handles there. */
uint32_t linkage_encode(const void *pointer);
const void *linkage_decode(uint32_t word);
