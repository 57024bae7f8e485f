/* The order of the passes. */
#include "vm/compile/ahead/ahead.h"

#include "vm/compile/ahead/passes.h"

/* An object that only another one held can go a round later. */
enum { MOST_ROUNDS = 8 };

/* Each question about memory may read the whole graph. */
enum { MOST_NODES_SEARCHED = 4000 };

static bool can_search(const Graph *graph) {
    uint32_t count = 0;
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            count++;
        }
    }
    return count <= MOST_NODES_SEARCHED;
}

static bool remove_objects(Graph *graph) {
    return escape_remove_objects(graph) || (sink_objects(graph) && escape_remove_objects(graph));
}

void ahead_improve_early(void *context, Graph *graph) {
    (void)context;
    simplify_graph(graph);
    jumps_part_doomed(graph);
    for (uint32_t round = 0; can_search(graph); round++) {
        loads_forward(graph);
        simplify_graph(graph);
        if (round == MOST_ROUNDS || !remove_objects(graph))
            break;
        simplify_graph(graph);
    }
    reals_improve(graph);
    minima_pass_facts_on(graph);
}

void ahead_improve_late(void *context, Graph *graph) {
    (void)context;
    if (can_search(graph)) {
        /* Hoisting has dropped polls, and loads can now be carried round those loops. */
        if (graph->loops != NULL) {
            loads_forward(graph);
            simplify_graph(graph);
        }
        loads_drop_idle_stores(graph);
    }
    jumps_thread(graph);
    branches_combine(graph);
    returns_part(graph);
    steps_postpone(graph);
}
