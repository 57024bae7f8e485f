/*
 * Fused handlers. A sealed program leaves many opcodes unused, and each can stand for a sequence of
 * instructions that it runs often, with a handler that does them all and dispatches once.
 *
 * Only the first instruction's opcode changes, to what is then one more of its variants
 * (vm/model/code/variants.h). The others stay as they are, for whatever jumps to them or resumes there.
 */
#pragma once

#include "linker/link/context.h"

/* Chooses the sequences, and changes the code. Call it when nothing more will be translated. */
void fusion_choose(Link *link);

/* The assembly source of their handlers, which is empty if there are none. It includes the VM's own. */
Text fusion_source(const Link *link);
