/* The passes over a built graph that the chip has too. */
#pragma once

#include "vm/compile/graph/facts.h"

/* Drops the polls that short loops can do without, and moves out of loops what is the same in every round. */
void hoist_loops(Graph *graph);

/* Narrows ranges by what loops and branches say, and drops or moves the checks that those make needless. */
void bounds_remove_checks(Graph *graph);

/* Fits the nodes to the core's instructions. No node is shared or folded after this. */
void select_instructions(Graph *graph);

/* counters.c */

/* A phi that goes up or down by `step`, for as long as `tested` meets the condition with `limit`. */
typedef struct {
    Node *phi;
    Node *tested; /* The phi, or what it will be in the next round. */
    Node *limit;
    int32_t step;
    Condition condition; /* LT or LE going up, and GT or GE going down. */
} Counter;

/* By how much a loop's phi changes in every round, or 0. */
int32_t counters_step(const Node *phi);

/* The limit is one that hoisting would take out of the loop, if the loop did not poll. */
bool counters_find(const Loop *loop, Node *phi, Counter *counter);

/* guesses.c */

/* Whether the loop can be left to the interpreter from its top. */
bool guesses_allowed(const Graph *graph, const Loop *loop);

/* Turns a check, which may be new, into one that does that. It goes last in the preheader. */
void guesses_place(Graph *graph, const Loop *loop, Node *check);

/* Whether the block leads out of the loop. */
bool guesses_block_leaves(const Loop *loop, const Block *block);
