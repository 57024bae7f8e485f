/*
 * The vtables of a ROM. In a closed world they are laid out afresh, with a slot only for each method, of a
 * class or of an interface, that some call still looks up.
 */
#pragma once

#include "linker/link/items.h"

void vtables_plan(bool closed_world);

/* What an INVOKE_VIRTUAL of a method has for its operands. */
typedef struct {
    const MethodItem *method; /* The declared one, or if that was left out, one that the call may run. */
    uint16_t index;
} VirtualCall;

VirtualCall vtables_call(const MethodItem *declared);

/* In a closed world: the ClassItems that a virtual call of the method may meet. One may be listed twice. */
List vtables_receivers(const MethodItem *declared);

/* The class's table as a list of MethodItems, with NULL in a slot that no call reads. */
List vtables_of(const ClassItem *class);
