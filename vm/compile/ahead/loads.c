/* Drops the loads and stores that the builder, which cannot see round a loop, had to keep. */
#include "vm/compile/ahead/cell.h"

static bool is_ordinary(const Node *node, Operation operation) {
    return node->operation == operation && !(node->flags & (NODE_PURE | NODE_ORDERED)) &&
           node_input(node, 0)->operation != IR_VM && node->alias != ALIAS_ALL;
}

void loads_forward(Graph *graph) {
    Cell *cells = NULL;
    EACH_BLOCK(block, graph) {
        EACH_NODE(load, block->first) {
            if (!is_ordinary(load, IR_LOAD) || block->is_cold)
                continue;
            Node *value = cell_value(cell_find(graph, &cells, load, node_input(load, 0), false), load, false);
            if (value != NULL && value != load)
                cell_replace_load(graph, load, value);
        }
    }
    /* What those lists name may be gone. */
    for (Loop *loop = graph->loops; loop != NULL; loop = loop->next)
        loop->available = NULL;
    graph_sweep(graph);
}

void loads_drop_idle_stores(Graph *graph) {
    Cell *cells = NULL;
    EACH_BLOCK(block, graph) {
        EACH_NODE(store, block->first) {
            if (!is_ordinary(store, IR_STORE) || store_value(store)->operation != IR_CONSTANT)
                continue;
            store->flags &= ~NODE_STABLE;
            if (cell_value(cell_find(graph, &cells, store, node_input(store, 0), false), store, true) ==
                store_value(store))
                store->flags |= NODE_PURE;
        }
    }
    graph_sweep(graph);
}
