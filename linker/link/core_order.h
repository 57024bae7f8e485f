/* The order in which library classes earn a place in firmware that has no room for all of them. */
#pragma once

#include "linker/link/items.h"

/* The ClassItems in that order. Those that no program can do without come first, and `essential` counts them.
 */
List core_order(const List *classes, size_t *essential);
