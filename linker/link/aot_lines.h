/* Lets the failed checks of one source line share their way out. */
#pragma once

#include "linker/link/items.h"
#include "vm/compile/graph/graph.h"

/* Moves each check that needs nothing of its instruction but the line to the line's first offset. */
void aot_merge_lines(Link *link, Graph *graph);
