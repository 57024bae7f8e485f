/* Writes a method's register code, with addresses in place of handles. */
#pragma once

#include "linker/link/items.h"

/* The first instruction gets the method's label of the part "c". Methods with equal code share it, through
 * the map. */
void emit_code(const MethodItem *method, Map *written_code);
