/* Proving that an array is only ever read. */
#pragma once

#include "linker/link/operands.h"

/*
 * Whether the array that an instruction of the method puts in a slot is used for nothing but reading its
 * length and elements, there and in the methods that it is passed to. It is not stored, returned or locked.
 */
bool escape_is_only_read(Link *link, const MethodItem *method, const Instruction *source, uint32_t slot);
