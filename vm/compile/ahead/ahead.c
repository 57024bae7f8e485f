/* The order of the passes. */
#include "vm/compile/ahead/ahead.h"

#include "vm/compile/ahead/passes.h"

/* An object that only another one held can go a round later. */
enum { MOST_ROUNDS = 8 };

void ahead_improve_early(void *context, Graph *graph) {
    (void)context;
    simplify_graph(graph);
    jumps_part_doomed(graph);
    loads_forward(graph);
    simplify_graph(graph);
    for (uint32_t round = 0; round < MOST_ROUNDS && (escape_remove_objects(graph) ||
                                                     (sink_objects(graph) && escape_remove_objects(graph)));
         round++) {
        simplify_graph(graph);
        loads_forward(graph);
        simplify_graph(graph);
    }
    reals_improve(graph);
    minima_pass_facts_on(graph);
}

void ahead_improve_late(void *context, Graph *graph) {
    (void)context;
    if (graph->loops != NULL) {
        loads_forward(graph);
        simplify_graph(graph);
    }
    loads_drop_idle_stores(graph);
    jumps_thread(graph);
    branches_combine(graph);
    returns_part(graph);
    steps_postpone(graph);
}
