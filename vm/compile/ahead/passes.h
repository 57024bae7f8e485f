/* What the parts of vm/compile/ahead share. Each pass takes a graph that has been swept, and leaves it so. */
#pragma once

#include "vm/compile/graph/facts.h"

/* Folds and shares the nodes again, and drops the checks and branches that are decided by now. */
void simplify_graph(Graph *graph);

/* Replaces loads by the values that are known to be there. */
void loads_forward(Graph *graph);

/* Drops the stores of what is there already, such as zero in a new object. */
void loads_drop_idle_stores(Graph *graph);

/* Replaces the objects that nothing outside the unit can see by their fields. Returns whether it found any.
 */
bool escape_remove_objects(Graph *graph);

/* Whether it makes an object of a kind that can be removed. */
bool escape_is_candidate(const Node *node);

/* Whether the store, into such an object, is of one of its own fields or elements and can go with it. */
bool escape_allows_store(const Node *store);

/* Prepares for that those that escape only on some paths. Returns whether it found any. */
bool sink_objects(Graph *graph);

/* A path into a join that is sure to fail a check there gets its own throw, so that the others need no check.
 */
void jumps_part_doomed(Graph *graph);

/* Leads each path past a branch that it has decided already. No load may move after this. */
void jumps_thread(Graph *graph);

/* Makes one branch of two that lead to the same place. No fact can be trusted after this. */
void branches_combine(Graph *graph);

void returns_part(Graph *graph);
void reals_improve(Graph *graph);
void minima_pass_facts_on(Graph *graph);

/* Steps each counter at the end of its round. */
void steps_postpone(Graph *graph);

/* blocks.c */

/* Turns the block's branch into a jump to that successor. blocks_prune must follow. */
void blocks_decide(Block *block, Block *successor);

/* Drops the blocks that nothing leads to, and finds dominators and loops again. */
void blocks_prune(Graph *graph);

/* Joins each block to the one before it, where that is its only way in. What was known at its start is lost.
 */
void blocks_merge(Graph *graph);

/* Takes the way out of the block's list, and out of its phis. */
void blocks_remove_way(Block *block, uint32_t way);

/* Returns the last way. The phis have room for their inputs. */
uint32_t blocks_add_way(Graph *graph, Block *from, Block *to);

/* Moves all that the block does to a new one, which it then jumps to. */
Block *blocks_split(Graph *graph, Block *block);

/* A phi that turns out to choose nothing is replaced at once. Returns it, or what replaces it. */
Node *blocks_settle_phi(Node *phi);

/* With room for an input from each way in. */
Node *blocks_add_phi(Graph *graph, Block *block, Kind kind);

/* Appends a load of the same place as the model, but from another base. */
Node *blocks_add_load(Graph *graph, Block *block, const Node *model, Node *base);

/* Appends a twin of the node, with the same inputs. */
Node *blocks_add_copy(Graph *graph, Block *block, const Node *node);

static inline bool block_is_header(const Block *block) {
    return block->loop != NULL && block->loop->header == block;
}

static inline bool block_branches_on_words(const Block *block) {
    return block->end->operation == IR_IF && block->end->count == 2 && !(block->end->flags & NODE_FLOATING);
}

static inline bool node_is_new(const Node *node) {
    return node_calls(node, ROUTINE_NEW) || node_calls(node, ROUTINE_NEW_ARRAY);
}

static inline bool node_is_poll(const Node *node) {
    return node->operation == IR_CHECK && node->value == ROUTINE_POLL;
}

static inline bool node_is_access(const Node *node) {
    return node->operation == IR_LOAD || node->operation == IR_STORE;
}

static inline bool access_is_indexed(const Node *access) {
    return access->operands - (access->operation == IR_STORE) == 2;
}

static inline Node *store_value(const Node *store) {
    return node_input(store, store->operands - 1U);
}
