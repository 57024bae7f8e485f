/*
 * How translated code gets at what its instructions name. The firmware binds what is already loaded, and
 * leaves the rest for later. The linker binds everything, and may improve a binding from what it knows of the
 * whole program. False means that an action is pending.
 */
#pragma once

#include "vm/front/classfile/classfile.h"
#include "vm/front/resolve/resolve.h"

typedef struct Linkage Linkage;
struct Translator;

struct Linkage {
    bool (*bind)(const Linkage *self, const Method *from, uint8_t bytecode, uint16_t constant,
                 Binding *binding);
    /* The same for a piece of a concatenation's recipe: BIND_OBJECT or BIND_STATIC. */
    bool (*bind_text)(const Linkage *self, const Method *from, Text text, Binding *binding);

    /* The rest may be NULL. */

    /* Pointers in code are 32 bits wide, so the 64-bit linker puts handles there. */
    uint32_t (*encode)(const Linkage *self, const void *pointer);
    const void *(*decode)(const Linkage *self, uint32_t word);
    /* Gives the translator other bytecode or other attributes than a method's class file has. */
    void (*revise)(const Linkage *self, const Method *method, Bytecode *code);
    /* inline_leaf, where there is room for it. */
    bool (*inline_leaf)(struct Translator *translator, const Method *method, uint32_t slots);
#if defined(SERVES_EVERY_CORE)
    /* The instruction at the offset uses the field, whose binding had this target, encoded. */
    void (*note_field)(const Linkage *self, uint32_t offset, uint32_t field);
    /* One of the classes that the method is to initialize before all else, or NULL after the last. */
    const Class *(*first_initialized)(const Linkage *self, const Method *method, uint32_t index);
#endif
};

/* Replaces a call of a small method by its body. False, having emitted nothing, if it does not apply. */
bool inline_leaf(struct Translator *translator, const Method *method, uint32_t slots);

/* It must be set before anything is translated, and must last. */
extern const Linkage *linkage_in_use;

/* These call its members. */
bool linkage_bind(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding);
bool linkage_bind_text(const Method *from, Text text, Binding *binding);
uint32_t linkage_encode(const void *pointer);
const void *linkage_decode(uint32_t word);
