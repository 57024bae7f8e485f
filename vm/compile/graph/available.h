/*
 * Remembers what memory holds, so that a load can take the value of an earlier load or store.
 *
 * A place is an object and an offset, where one class may have a number and another a reference. The two must
 * never share a node, even if one is in code that cannot run, since the collector goes by a node's kind.
 */
#pragma once

#include "vm/compile/graph/facts.h"

/* Whether two loads or stores are of the same place, and read it in the same way if both are loads. */
bool available_is_same(const Node *one, const Node *other);

/* The entry that has the load's value, or NULL. For a store of less than a word, that is not yet narrowed. */
const Available *available_find(const Available *list, const Node *load);

/* The same for a load at the point, which under a test of the class may be of another class's field. */
const Available *available_find_at(const Available *list, const Node *load, Point point);

/* Whether the same stores and calls overwrite both. At one place they may be two classes' fields. */
static ALWAYS_INLINE bool available_changes_alike(const Node *one, const Node *other) {
    return (one->alias & other->alias) != 0 && !((one->flags ^ other->flags) & NODE_STABLE);
}

/* Whether the value can be an input of a phi of that kind. */
bool available_is_of_kind(const Node *value, Kind kind);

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
