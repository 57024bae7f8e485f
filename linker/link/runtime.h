/* What the VM's C code needs of the class library, which no Java code shows. */
#pragma once

#include "linker/link/items.h"
#include "vm/model/code/instructions.h"

/* What every image has. */
void runtime_reach_roots(Link *link);

/* The errors that an instruction's handler may throw, and the objects that it makes. */
void runtime_reach_opcode(Link *link, Opcode opcode, const Item *cause);

/* The errors of a call that selects no method, or the wrong kind. */
void runtime_reach_selection_errors(Link *link, const Item *cause);

/* For a native method, binds its thunk and reaches what it returns and throws; for an abstract one, the
 * error. */
void runtime_reach_bodiless(Link *link, MethodItem *method);
