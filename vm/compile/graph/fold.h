/* Makes pure nodes in the present block. Each gives a simpler or an earlier node instead, where there is one.
 */
#pragma once

#include "vm/compile/graph/graph.h"

typedef struct {
    Node *low, *high;
} Pair;

/* As it is, but shared. */
Node *fold_plain(Graph *graph, Operation operation, uint32_t detail, int32_t value, uint32_t count,
                 Node *const *inputs);

/* The same for an operation that has two results. */
Pair fold_pair(Graph *graph, Operation operation, uint32_t detail, int32_t value, uint32_t count,
               Node *const *inputs);

/* From IR_ADD to IR_DIV. */
Node *fold_binary(Graph *graph, Operation operation, Node *left, Node *right);
Node *fold_with_number(Graph *graph, Operation operation, Node *left, int32_t right);
Node *fold_extend(Graph *graph, Widening widening, Node *value);
Node *fold_select(Graph *graph, Condition condition, Node *left, Node *right, Node *if_so, Node *if_not);

/* A load of what never changes. */
Node *fold_load(Graph *graph, Transfer transfer, Kind kind, Node *base, int32_t offset);

/* Of the operation from IR_ADD to IR_DIV, on values in these ranges. */
Range fold_range(Operation operation, Range left, Range right);

/* Of what is loaded. */
Range fold_transfer_range(Transfer transfer);
