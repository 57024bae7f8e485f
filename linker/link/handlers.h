/* The interpreter's handlers, as a sealed image names them. */
#pragma once

#include "linker/link/target.h"
#include "vm/model/code/variants.h"

const char *handlers_plain_name(Opcode opcode);

/* Of an instruction or a variant. */
const char *handlers_symbol(const Target *target, uint32_t opcode);

/* Whether a fused handler can do the instruction. */
bool handlers_has_step(Opcode opcode);
