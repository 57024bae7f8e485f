/* The order of the passes. */
#include "vm/compile/compile.h"

#include "vm/compile/construct/construct.h"
#include "vm/compile/improve/improve.h"
#include "vm/front/services.h"

/* Code that is never dropped needs no state at a poll, once no check can be moved there any more. */
static void forget_poll_states(Graph *graph) {
    for (const Loop *loop = graph->loops; loop != NULL; loop = loop->next) {
        Node *poll = loop->poll;
        NodeSite *site = graph_allocate(graph, sizeof *site);
        *site = (NodeSite){.activation = poll->site->activation, .offset = poll->site->offset};
        poll->site = site;
        poll->count = poll->operands;
    }
}

static void improve(Graph *graph) {
    const CompileOptions *options = graph->options;
    if (graph->loops != NULL || OPTION(options, improve_early) != NULL) {
        graph_sweep(graph);
        if (OPTION(options, improve_early) != NULL)
            options->improve_early(options->context, graph);
        hoist_loops(graph);
        bounds_remove_checks(graph);
        if (!OPTION(options, is_just_in_time))
            forget_poll_states(graph);
    }
    graph_sweep(graph);
    if (OPTION(options, improve_late) != NULL)
        options->improve_late(options->context, graph);
    select_instructions(graph);
    graph_sweep(graph);
}

static bool run_passes(Graph *graph, const Method *method, uint32_t offset, Compilation *result) {
    if (setjmp(graph->giving_up) != 0)
        return false;
    construct_graph(graph, method, offset);
    improve(graph);
    emit_graph(graph, offset, result);
    return true;
}

bool compile_unit(const Method *method, uint32_t offset, const CompileOptions *options, Compilation *result) {
    Graph *graph = construct_accepts(method) ? scratch_allocate(sizeof *graph) : NULL;
    if (graph != NULL)
        graph->options = options;
    bool done = graph != NULL && run_passes(graph, method, offset, result);
    front_clear();
    return done;
}

bool compile_is_wide(const Method *method) {
    return method_shape(method).arguments + !(method->access & ACCESS_STATIC) > COMPILED_QUICK_ARGUMENTS;
}
