/* The parts of the VM that a sealed image has (vm/model/parts.h). The C linker drops what they do not name.
 */
#pragma once

#include "linker/link/items.h"

/* Call it once all code has been written, so that its opcodes are known. */
void vm_parts_emit(Link *link);
