/* Lets the paths into a join that only returns their result do that themselves. */
#include "vm/compile/ahead/passes.h"

/* Each gets an epilogue of its own. */
enum { MOST_RETURNS_COPIED = 3 };

static void copy_return(Graph *graph, Block *join) {
    for (uint32_t way = 0; way < join->from_count; way++) {
        Node *end = graph_node(graph, IR_RETURN, join->end->count, join->end->inputs);
        for (uint32_t i = 0; i < end->count; i++)
            end->inputs[i] = end->inputs[i]->block == join ? end->inputs[i]->inputs[way] : end->inputs[i];
        graph_end(graph, join->from[way], end, 0);
    }
    join->from_count = 0;
}

void returns_part(Graph *graph) {
    EACH_BLOCK(block, graph) {
        if (block->end->operation == IR_RETURN && block->first == NULL && block->phis != NULL &&
            block->from_count <= MOST_RETURNS_COPIED)
            copy_return(graph, block);
    }
    blocks_prune(graph);
    graph_sweep(graph);
}
