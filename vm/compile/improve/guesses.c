/*
 * A check may be made once before a loop, although its exception belongs to some later round: if it fails,
 * the interpreter runs the loop. So this is done only where failing all but proves that the loop will throw.
 */
#include "vm/compile/improve/improve.h"

bool guesses_allowed(const Graph *graph, const Loop *loop) {
    return !graph->options->never_guesses && loop->poll->site->slot_count != 0;
}

void guesses_place(Graph *graph, const Loop *loop, Node *check) {
    const Node *top = loop->poll;
    Node **inputs = graph_allocate(graph, top->count * sizeof(Node *));
    for (uint32_t i = 0; i < top->count; i++) {
        Node *input = node_input(i < top->operands ? check : top, i);
        inputs[i] = input->operation == IR_PHI && input->block == loop->header ? input->inputs[0] : input;
    }
    check->inputs = inputs;
    check->count = top->count;
    check->site = top->site;
    check->value = ROUTINE_MISGUESSED;
    graph->block = loop_preheader(loop);
    graph_append(graph, check);
}

bool guesses_block_leaves(const Loop *loop, const Block *block) {
    for (uint32_t i = 0; i < block->to_count; i++)
        if (!loop_has_block(loop, block->to[i]))
            return true;
    return false;
}
