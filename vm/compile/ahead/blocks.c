/* Changes to the shape of a graph that has been built. */
#include "vm/compile/ahead/passes.h"

/* Loops find their limits by these facts, and nothing would keep such a limit alive any more. */
static void forget_comparison(Node *operand, const Block *successor) {
    for (Fact **link = &operand->facts, *fact; (fact = *link) != NULL;) {
        if (fact->block == successor && fact->check == NULL && fact->condition < ALWAYS)
            *link = fact->next;
        else
            link = &fact->next;
    }
}

void blocks_decide(Block *block, Block *successor) {
    for (uint32_t i = 0; i < block->end->count; i++)
        forget_comparison(node_input(block->end, i), successor);
    for (uint32_t i = 0; i < block->to_count; i++)
        block->to[i]->from_count = 0;
    graph_jump(block, successor);
}

void blocks_remove_way(Block *block, uint32_t way) {
    size_t later = --block->from_count - way;
    memmove(block->from + way, block->from + way + 1, later * sizeof(Block *));
    EACH_NODE(phi, block->phis) {
        memmove(phi->inputs + way, phi->inputs + way + 1, later * sizeof(Node *));
        phi->count = phi->operands = block->from_count;
    }
}

static void drop(Block *block) {
    for (uint32_t i = 0; i < block->to_count; i++)
        for (uint32_t way = block->to[i]->from_count; way-- > 0;)
            if (block->to[i]->from[way] == block)
                blocks_remove_way(block->to[i], way);
    EACH_NODE(node, block->first) {
        node->block = NULL;
    }
    block->from_count = 0;
}

/* The marked blocks are those that have been kept so far, which a loop's latch is not yet. */
static Block *find_dominator(const Block *block) {
    Block *dominator = NULL;
    for (uint32_t i = 0; i < block->from_count; i++) {
        if (!block->from[i]->is_marked)
            continue;
        dominator = dominator != NULL ? dominator : block->from[i];
        while (!block_dominates(dominator, block->from[i]))
            dominator = dominator->dominator;
    }
    return dominator;
}

void blocks_prune(Graph *graph) {
    graph->last = graph->first;
    graph->first->is_marked = true;
    for (Block *block; (block = graph->last->next) != NULL;) {
        if ((block->dominator = find_dominator(block)) == NULL) {
            graph->last->next = block->next;
            drop(block);
        } else {
            block->is_marked = true;
            block->number = graph->last->number + 1;
            graph->last = block;
        }
    }
    EACH_BLOCK(block, graph) {
        block->is_marked = false;
        block->loop = NULL;
    }
    for (Loop *loop = graph->loops; loop != NULL; loop = loop->next) {
        loop->outer = NULL;
        loop->has_inner = false;
    }
    loops_arrange(graph);
}

Node *blocks_settle_phi(Node *phi) {
    Node *only = NULL;
    for (uint32_t i = 0; i < phi->count; i++) {
        Node *input = node_input(phi, i);
        if (input != phi && only != NULL && input != only)
            return phi;
        only = input != phi ? input : only;
    }
    return phi->same = only;
}

/* The block takes over the other's nodes and its end. */
static void take_contents(Graph *graph, Block *block, Block *other) {
    graph->block = block;
    for (Node *node; (node = other->first) != NULL;) {
        other->first = node->next;
        graph_append(graph, node);
    }
    other->tail = &other->first;
    block->end = other->end;
    if (block->end->operation != IR_JUMP)
        block->end->block = block;
    block->to_count = other->to_count;
    block->to = memcpy(graph_allocate(graph, (block->to_count + 1U) * sizeof(Block *)), other->to,
                       block->to_count * sizeof(Block *));
    other->to_count = 0;
    for (uint32_t i = 0; i < block->to_count; i++)
        for (uint32_t way = 0; way < block->to[i]->from_count; way++)
            if (block->to[i]->from[way] == other)
                block->to[i]->from[way] = block;
}

/* A join that only leads to another dominates nothing, so just the other's phis can use its own. */
static void bypass(Graph *graph, Block *join) {
    Block *next = join->to[0];
    uint32_t own_way = block_way(join);
    for (uint32_t i = 0; i < join->from_count; i++) {
        uint32_t way = blocks_add_way(graph, join->from[i], next);
        EACH_NODE(phi, next->phis) {
            Node *input = phi->inputs[own_way];
            phi->inputs[way] = input->block == join ? input->inputs[i] : input;
        }
    }
    join->from_count = join->to_count = 0;
    blocks_remove_way(next, own_way);
}

void blocks_merge(Graph *graph) {
    EACH_BLOCK(block, graph) {
        while (block->to_count == 1 && block->end->operation == IR_JUMP && block->to[0]->from_count == 1) {
            Block *next = block->to[0];
            next->from_count = 0;
            block->is_cold |= next->is_cold && block != graph->first;
            take_contents(graph, block, next);
        }
        if (block->from_count > 1 && block->first == NULL && block->end->operation == IR_JUMP &&
            !block_is_header(block) && !block_is_header(block->to[0]))
            bypass(graph, block);
    }
    blocks_prune(graph);
}

Block *blocks_split(Graph *graph, Block *block) {
    Block *rest = graph_block(graph, NULL);
    take_contents(graph, rest, block);
    graph_jump(block, rest);
    rest->is_cold = block->is_cold;
    rest->next = block->next;
    graph->block_count++;
    return block->next = rest;
}

static void *grown(Graph *graph, const void *pointers, uint32_t count) {
    return memcpy(graph_allocate(graph, (count + 1) * sizeof(void *)), pointers, count * sizeof(void *));
}

uint32_t blocks_add_way(Graph *graph, Block *from, Block *to) {
    to->from = grown(graph, to->from, to->from_count);
    EACH_NODE(phi, to->phis) {
        phi->inputs = grown(graph, phi->inputs, phi->count);
        phi->count = ++phi->operands;
    }
    to->is_cold &= from->is_cold;
    graph_jump(from, to);
    return to->from_count - 1U;
}

Node *blocks_add_phi(Graph *graph, Block *block, Kind kind) {
    Node *phi = graph_node(graph, IR_PHI, block->from_count, NULL);
    phi->kind = kind;
    phi->block = block;
    phi->next = block->phis;
    return block->phis = phi;
}

Node *blocks_add_load(Graph *graph, Block *block, const Node *model, Node *base) {
    Node *load = graph_node(graph, IR_LOAD, 1, &base);
    load->detail = model->detail;
    load->value = model->value;
    load->alias = model->alias;
    load->flags = model->flags & NODE_STABLE;
    graph->block = block;
    return graph_append(graph, load);
}

Node *blocks_add_copy(Graph *graph, Block *block, const Node *node) {
    Node *copy = graph_node(graph, node->operation, node->count, node->inputs), **inputs = copy->inputs;
    *copy = *node;
    copy->inputs = inputs;
    copy->facts = NULL;
    copy->chain = NULL;
    graph->block = block;
    return graph_append(graph, copy);
}
