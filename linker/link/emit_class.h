/* The parts of a ROM that describe classes: each Class, with its members, its tables and its code. */
#pragma once

#include "linker/link/items.h"

void emit_classes(const List *classes, bool sealed);
