/* Turns register code into a graph, inlining as it goes. */
#pragma once

#include "vm/compile/graph/graph.h"

/* The whole method for offset 0, and otherwise the loop whose top is there. */
void construct_graph(Graph *graph, const Method *method, uint32_t offset);

/* False for a method whose slots the VM reads from its frame, or that has no register code that fits. */
bool construct_accepts(const Method *method);
