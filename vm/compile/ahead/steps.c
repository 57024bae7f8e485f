/* A counter that is stepped while its old value is still needed takes a second register, and a move. */
#include "vm/compile/ahead/passes.h"

static void step_late(Graph *graph, const Loop *loop, const Node *phi) {
    Node *next = phi->inputs[1];
    Block *last = loop_latch(loop);
    last = last->first == NULL && last->from_count == 1 ? last->from[0] : last;
    if (!node_has_number(next, IR_ADD) || next->inputs[0] != phi || next->uses != 1 || last->loop != loop)
        return;
    Node **link = &next->block->first;
    while (*link != next)
        link = &(*link)->next;
    if ((*link = next->next) == NULL)
        next->block->tail = link;
    graph->block = last;
    graph_append(graph, next);
}

void steps_postpone(Graph *graph) {
    for (const Loop *loop = graph->loops; loop != NULL; loop = loop->next) {
        EACH_NODE(phi, loop->header->phis) {
            step_late(graph, loop, phi);
        }
    }
}
