/*
 * Both sides of a minimum are above any number that it is above. A constant keeps no facts, so without this a
 * loop from zero to `Math.min(count, array.length)` could not be shown to start within the array.
 */
#include "vm/compile/ahead/passes.h"

static bool is_minimum(const Node *node) {
    return node->operation == IR_SELECT && node->detail == LT && node->inputs[0] == node->inputs[2] &&
           node->inputs[1] == node->inputs[3];
}

static void pass_facts_on(Graph *graph, const Node *minimum) {
    for (const Fact *fact = minimum->facts; fact != NULL; fact = fact->next) {
        if ((fact->condition != GT && fact->condition != GE) || !node_is_number(node_resolve(fact->other)))
            continue;
        for (uint32_t i = 0; i < 2; i++)
            facts_assume(graph, fact->condition, minimum->inputs[i], node_resolve(fact->other), fact->block,
                         fact->check);
    }
}

void minima_pass_facts_on(Graph *graph) {
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            if (is_minimum(node))
                pass_facts_on(graph, node);
        }
    }
}
