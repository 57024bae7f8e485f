/*
 * The vtables of a module. In a closed world they are laid out afresh, with a slot only for each method, of a
 * class or of an interface, that some call still looks up. In an open one they keep their order, and lose the
 * slots in which no method is kept.
 */
#pragma once

#include "linker/link/items.h"

/* For an open world: keeps every Method of a slot in which one is kept, so that overriding stays as it was.
 */
void vtables_declare_slots(Link *link);

void vtables_plan(Link *link);

/* The method that an INVOKE_VIRTUAL names: the declared one, or if that was left out, one that it may run. */
const MethodItem *vtables_operand(Link *link, const MethodItem *declared);

/* In a closed world: the ClassItems that a virtual call of the method may meet. One may be listed twice. */
List vtables_receivers(Link *link, const MethodItem *declared);

/* The class's table as a list of MethodItems, with NULL in a slot that no call reads. */
List vtables_of(Link *link, const ClassItem *class);
