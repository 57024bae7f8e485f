/* The passes that pay only ahead of time. No firmware has them, so they may recurse and take their time. */
#pragma once

#include "vm/compile/graph/options.h"

/* For CompileOptions. */
void ahead_improve_early(void *context, Graph *graph);
void ahead_improve_late(void *context, Graph *graph);

/*
 * Whether it is the valueOf of a box that has a cache. A call of one can be dropped with its box, which could
 * not be done once the search of the cache was inlined.
 */
bool ahead_is_boxing(const Method *method);

/* Whether the node, in a graph that is being built, makes an object that has not escaped so far. */
bool ahead_may_remove(const Node *node);

/* For CompileOptions. */
bool ahead_is_unseen(const Graph *graph, const Node *object, const Node *call);
