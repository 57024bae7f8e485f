/* Remembers what memory holds, so that a load can take the value of an earlier load or store. */
#pragma once

#include "vm/compile/graph/graph.h"

/* Whether two loads or stores are of the same place, and read it in the same way if both are loads. */
bool available_is_same(const Node *one, const Node *other);

/* The entry that has the load's value, or NULL. For a store of less than a word, that is not yet narrowed. */
const Available *available_find(const Available *list, const Node *load);

const Available *available_add(Graph *graph, const Available *list, const Node *access, Node *value);

/* What still holds after a store, a call or a check. */
const Available *available_after(Graph *graph, const Available *list, const Node *node);

/* What the load may read, as far as its kind is known by now. */
uint32_t available_alias(const Node *load);

/*
 * Whether the place may be a Reference's first field, which the collector clears. To keep its value meanwhile
 * would keep the referent alive.
 */
bool available_may_be_cleared(const Node *access, const Node *value);
