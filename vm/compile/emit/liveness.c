/* Finds where each value is live, and where it is next used. */
#include "vm/compile/emit/emitter.h"

static void reset(Node *value) {
    value->next_use = NULL;
    value->phi = NULL;
    value->end = value->last_read = 0;
    value->index = value->slot = value->weight = 0;
    value->holder = value->hint = NO_REGISTER;
}

/* Constants are in no block, so each is found by its first use. */
static void note_input(Node *input, const Block *block, uint32_t *count) {
    if (input->block == NULL && !(input->flags & NODE_MARKED)) {
        reset(input);
        input->flags |= NODE_MARKED;
        input->position = 0;
    } else if (input->block != NULL && input->block != block && input->index == 0) {
        input->index = (uint16_t)++ * count;
    }
}

static void number_node(Node *node, uint32_t position, uint32_t *count) {
    node->position = position;
    for (uint32_t i = 0; i < node->count; i++)
        note_input(node->inputs[i], node->block, count);
}

/* Returns how many values outlast their blocks. */
static uint32_t number(Emitter *emitter) {
    uint32_t position = 0, count = 0, values = 1;
    EACH_BLOCK(block, emitter->graph) {
        Stretch *stretch = block->stretch = graph_allocate(emitter->graph, sizeof *stretch);
        stretch->start = ++position;
        EACH_NODE(phi, block->phis) {
            reset(phi);
            phi->position = position;
            phi->index = (uint16_t)++count;
            values++;
        }
        EACH_NODE(node, block->first) {
            reset(node);
            number_node(node, node->operation == IR_HIGH ? position : ++position, &count);
            values++;
        }
        stretch->end = ++position;
        if (block->end->operation != IR_JUMP) {
            number_node(block->end, position, &count);
        } else if (block->to[0]->phis != NULL) {
            uint32_t way = block_way(block);
            EACH_NODE(phi, block->to[0]->phis) {
                note_input(phi->inputs[way], NULL, &count);
            }
        }
    }
    emitter->spilled = graph_allocate(emitter->graph, values * sizeof(Node *));
    emitter->busy_until = graph_allocate(
        emitter->graph, (values < COMPILED_MOST_FRAME ? values : COMPILED_MOST_FRAME) * sizeof(uint32_t));
    return count;
}

bool liveness_needs_register(const Emitter *emitter, const Node *user, uint32_t index) {
    const Node *operand = user->inputs[index];
    if (operand->operation != IR_CONSTANT)
        return operand->operation != IR_VM;
    return user->operation != IR_CALL && user->operation != IR_RETURN &&
           !(operand->detail == CONSTANT_NUMBER && emitter->backend->takes_number(user, index));
}

static ALWAYS_INLINE void set_live(uint32_t *set, const Node *value, bool is_live) {
    uint32_t bit = value->index - 1U;
    if (value->index != 0)
        set[bit / 32] = is_live ? set[bit / 32] | 1U << bit % 32 : set[bit / 32] & ~(1U << bit % 32);
}

static void add_use(Emitter *emitter, Use **list, uint32_t position) {
    Use *use = graph_allocate(emitter->graph, sizeof *use);
    *use = (Use){*list, position};
    *list = use;
}

/* A value that a loop uses and does not define is needed in the next round too. */
static void extend(Node *value, const Block *block, uint32_t position) {
    if (value->end >= position && block->loop == NULL)
        return;
    for (const Loop *loop = block->loop; loop != NULL && !loop_has(loop, value); loop = loop->outer)
        position = loop->last->stretch->end + 1;
    value->end = position > value->end ? position : value->end;
}

static void read_inputs(Emitter *emitter, Block *block, Node *node, uint32_t *live) {
    bool passes = node->operation == IR_CALL || node->operation == IR_RETURN;
    uint32_t arguments = node->operands - (node->operation == IR_CALL &&
                                           (node->detail == CALL_ENTRY || node->flags & NODE_PASSES_METHOD));
    for (uint32_t i = 0; i < node->count; i++) {
        Node *input = node->inputs[i];
        bool is_operand =
            i < node->operands && node->operation != IR_HIGH && liveness_needs_register(emitter, node, i);
        if (!is_operand && input->block == NULL)
            continue;
        set_live(live, input, true);
        /* What a call records must outlast it. */
        extend(input, block, node->position + (passes && !is_operand));
        if (is_operand && !block->is_cold) {
            add_use(emitter, &input->next_use, node->position);
            if (passes && (i < COMPILED_REGISTER_ARGUMENTS || i == arguments))
                input->hint = (uint8_t)(i == arguments ? R12 : i);
        }
    }
    if (node->operation != IR_CALL)
        return;
    if (!block->is_cold)
        add_use(emitter, &emitter->calls, node->position);
    if (arguments > emitter->outgoing + COMPILED_REGISTER_ARGUMENTS)
        emitter->outgoing = arguments - COMPILED_REGISTER_ARGUMENTS;
}

/* Adds what is live after the block, as far as its successors' sets are known. */
static void gather_live(const Emitter *emitter, const Block *block, uint32_t *live) {
    for (uint32_t i = 0; i < block->to_count; i++) {
        const uint32_t *next = block->to[i]->stretch->live;
        for (uint32_t word = 0; next != NULL && word < emitter->words; word++)
            live[word] |= next[word];
    }
    if (block->end->operation == IR_JUMP && block->to[0]->phis != NULL) {
        uint32_t way = block_way(block);
        EACH_NODE(phi, block->to[0]->phis) {
            set_live(live, phi->inputs[way], true);
        }
    }
}

static uint32_t depth_of(const Node *phi) {
    return phi->block->loop != NULL ? phi->block->loop->depth : 0;
}

static void read_phi_inputs(Emitter *emitter, const Block *block) {
    uint32_t way = block_way(block);
    EACH_NODE(phi, block->to[0]->phis) {
        Node *input = phi->inputs[way];
        if (input->block == NULL)
            continue;
        extend(input, block, block->stretch->end);
        if (input->phi == NULL || depth_of(phi) > depth_of(input->phi))
            input->phi = phi;
        if (!block->is_cold)
            add_use(emitter, &input->next_use, block->stretch->end);
    }
}

static Node *reversed(Node *list) {
    Node *result = NULL;
    for (Node *next; list != NULL; result = list, list = next) {
        next = list->next;
        list->next = result;
    }
    return result;
}

static void analyze_block(Emitter *emitter, Block *block) {
    uint32_t *live = graph_allocate(emitter->graph, emitter->words * sizeof *live);
    gather_live(emitter, block, live);
    block->stretch->live = live;
    if (block->end->operation != IR_JUMP)
        read_inputs(emitter, block, block->end, live);
    else if (block->to[0]->phis != NULL)
        read_phi_inputs(emitter, block);
    Node *last = reversed(block->first);
    EACH_NODE(node, last) {
        set_live(live, node, false);
        if (node->flags & NODE_FLOATING)
            set_live(emitter->floating, node, true);
        read_inputs(emitter, block, node, live);
    }
    reversed(last);
    EACH_NODE(phi, block->phis) {
        set_live(live, phi, false);
        set_live(emitter->floating, phi, phi->flags & NODE_FLOATING);
    }
    /* What is live at a loop's top is so throughout. */
    if (block->loop != NULL && block == block->loop->header) {
        EACH_BLOCK_IN(member, block->loop) {
            for (uint32_t word = 0; word < emitter->words; word++)
                member->stretch->live[word] |= live[word];
        }
    }
}

void liveness_analyze(Emitter *emitter) {
    Graph *graph = emitter->graph;
    Block **blocks = graph_allocate(graph, graph->block_count * sizeof(Block *));
    uint32_t count = 0;
    EACH_BLOCK(block, graph) {
        blocks[count++] = block;
    }
    emitter->words = number(emitter) / 32 + 1;
    emitter->live_after = graph_allocate(graph, emitter->words * sizeof(uint32_t));
    emitter->floating = graph_allocate(graph, emitter->words * sizeof(uint32_t));
    while (count-- > 0) {
        Block *block = blocks[count];
        /* What leads only to the interpreter is rare. */
        bool is_cold = block->end->operation != IR_RETURN;
        for (uint32_t i = 0; i < block->to_count; i++)
            is_cold &= block->to[i]->is_cold;
        block->is_cold |= is_cold;
        analyze_block(emitter, block);
    }
    graph->vm->holder = VM;
}

void liveness_enter(Emitter *emitter, Block *block) {
    for (uint32_t word = 0; word < emitter->words; word++)
        emitter->live_after[word] = 0;
    gather_live(emitter, block, emitter->live_after);
    for (Node *node = block->first;; node = node->next) {
        const Node *reader = node != NULL ? node : block->end;
        for (uint32_t i = 0; i < reader->count; i++)
            reader->inputs[i]->last_read = reader->position;
        if (node == NULL)
            return;
    }
}

uint32_t liveness_distance(const Emitter *emitter, Node *value) {
    uint32_t now = emitter->position;
    Use *use = value->next_use;
    /* The last use that has been passed stays first, since a loop may come back to it. */
    while (use != NULL && use->next != NULL && use->next->position < now)
        use = value->next_use = use->next;
    const Use *passed = use != NULL && use->position < now ? use : NULL;
    const Use *next = passed != NULL ? passed->next : use;
    uint32_t beyond = 0;
    for (const Loop *loop = emitter->block->loop; loop != NULL; loop = loop->outer, beyond += FAR) {
        uint32_t start = loop->header->stretch->start, end = loop->last->stretch->end;
        if (next != NULL && next->position <= end)
            break;
        if (passed != NULL && passed->position >= start && !loop_has(loop, value))
            return beyond + end - now + passed->position - start;
    }
    return next != NULL ? beyond + next->position - now : UINT32_MAX;
}

bool liveness_crosses_call(Emitter *emitter, const Node *value) {
    while (emitter->calls != NULL && emitter->calls->position <= emitter->position)
        emitter->calls = emitter->calls->next;
    return emitter->calls != NULL && emitter->calls->position < value->end;
}
