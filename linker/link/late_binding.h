/* Binds an instruction of the ROM that needs a class outside it to a LateReference
 * (vm/runtime/loaders/late.h). */
#pragma once

#include "linker/link/items.h"
#include "vm/front/load/resolve.h"

/* Leaves the binding alone unless it needs a class that is `absent`; then makes it a direct call. */
void late_binding_apply(uint8_t bytecode, Binding *binding);

/* Writes every LateReference that kept code calls. */
void late_binding_emit(void);
