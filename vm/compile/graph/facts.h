/* What is known of values at a place, from the branches and checks that lead there. */
#pragma once

#include "vm/compile/graph/graph.h"

/* Before the node with this position, in the block. */
typedef struct {
    const Block *block;
    uint32_t position;
} Point;

static ALWAYS_INLINE Point point_before(const Node *node) {
    return (Point){node->block, node->position};
}

static ALWAYS_INLINE Point point_at_end(const Block *block) {
    return (Point){block, UINT32_MAX};
}

bool fact_holds(const Fact *fact, Point point);

/* The comparison holds wherever the block dominates, or if there is a check, after that. */
void facts_assume(Graph *graph, Condition condition, Node *left, Node *right, const Block *block,
                  const Node *check);

/* It holds from the present end of the graph on, and not of what the block has so far. */
void facts_assume_not_null(Graph *graph, Node *object);

/* Likewise, for FACT_INSTANCE or FACT_EXACT. If a check has shown it, it moves with that. */
void facts_assume_class(Graph *graph, Node *object, uint32_t condition, const Class *class,
                        const Node *check);

Range facts_range(const Node *node, Point point);

typedef enum { DECIDED_FALSE, DECIDED_TRUE, UNDECIDED } Decision;

Decision facts_decide(Condition condition, Node *left, Node *right, Point point);

bool facts_not_null(const Node *object, Point point);

bool facts_has_no_subclasses(const Class *class);

/* The object's very class, if that is known. The object may still be null. */
const Class *facts_exact_class(const Node *object, Point point);

/* Whether the object is null or an instance of the class. */
bool facts_is_instance(const Node *object, const Class *class, Point point);
