/* Resolving the constants that instructions name, with the access and linking checks of JVMS 5.4.3. */
#pragma once

#include "vm/model/lookup.h"

typedef enum {
    BIND_LATER,     /* Not resolved yet: the instruction links itself when it first runs. */
    BIND_FAILED,    /* `offset` is the KnownClass to throw, and `target` the message as a String. */
    BIND_CLASS,     /* `target` is the Class; for anewarray and newarray, the array's. */
    BIND_OBJECT,    /* `target` is an object that never moves. */
    BIND_CONSTANT,  /* From the linker: a field's read, or an instanceof, always gives `value`. */
    BIND_FIELD,     /* `offset` is the field's. The linker has its own record of it in `target`. */
    BIND_STATIC,    /* `target` is the address of a static's or a literal's slot. */
    BIND_DIRECT,    /* `target` is the Method to run. */
    BIND_VIRTUAL,   /* `target` is the declared Method, and `offset` its vtable index. */
    BIND_INTERFACE, /* `target` is the declared Method. */
} BindingKind;

typedef struct {
    BindingKind kind;
    const void *target;
    uint16_t offset;
    /* The class that must be initialized first, or NULL. */
    const Class *initialize;
    /* For a field access, the field and the class that declares it. */
    const Field *field;
    const Class *field_owner;
    int32_t value;
} Binding;

/*
 * Resolves the operand of one bytecode instruction in `from`. For newarray `constant` is the type code.
 * Loads classes as needed. False with an action pending.
 */
bool resolve_instruction(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding);

/* The same, but false with nothing pending where that would load or link a class. */
bool resolve_if_loaded(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding);

/* The address of a static, once any String constant has been stored there. NULL with an action pending. */
Slot *resolve_static(const Class *owner, const Field *field);

/* Whether only initializers may assign the class's final fields. Before Java 9, any of its methods could. */
bool resolve_has_strict_finals(const Class *class);
