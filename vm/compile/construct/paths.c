/* Parting and joining paths, and the loops that they make. */
#include "vm/compile/construct/builder.h"

/* How many jumps, branches and returns an edge is led past. */
enum { MOST_FORESEEN = 8 };

Edge *paths_copy(Builder *builder, Block *block) {
    uint32_t count = builder->frame->top;
    Edge *edge = graph_allocate(builder->graph, sizeof *edge + count * sizeof(Node *));
    edge->block = block;
    edge->available = builder->available;
    memmove(edge->slots, builder->slots, count * sizeof(Node *));
    return edge;
}

Edge *paths_leave(Builder *builder) {
    Edge *edge = builder->is_reachable ? paths_copy(builder, builder->graph->block) : NULL;
    builder->is_reachable = false;
    return edge;
}

void paths_resume(Builder *builder, const Edge *edge) {
    memmove(builder->slots, edge->slots, builder->frame->top * sizeof(Node *));
    builder->available = edge->available;
    builder->is_reachable = true;
    graph_begin(builder->graph, edge->block);
}

static Node *add_phi(Graph *graph, uint32_t count) {
    Node *phi = graph_node(graph, IR_PHI, count, NULL);
    phi->block = graph->block;
    phi->next = graph->block->phis;
    return graph->block->phis = phi;
}

/* The phi has its inputs. */
static void describe_phi(Node *phi) {
    const Block *block = phi->block;
    phi->range = (Range){INT32_MAX, INT32_MIN};
    phi->flags = NODE_NOT_NULL | NODE_EXACT | NODE_UNHASHED;
    bool is_first_object = true;
    for (uint32_t i = 0; i < phi->count; i++) {
        const Node *input = phi->inputs[i];
        phi->range = range_join(phi->range, node_range(input));
        if (input->operation != IR_CONSTANT && input->kind > phi->kind)
            phi->kind = input->kind;
        if (phi->flags & NODE_NOT_NULL && !facts_not_null(input, point_at_end(block->from[i])))
            phi->flags &= ~NODE_NOT_NULL;
        if (!node_is(input, 0)) {
            phi->class = is_first_object || phi->class == input->class ? input->class : NULL;
            phi->flags &= input->flags | NODE_NOT_NULL;
            is_first_object = false;
        }
    }
}

static Node *join_slot(Graph *graph, const Edge *edges, uint32_t slot) {
    Node *first = edges->slots[slot];
    bool differs = false;
    for (const Edge *edge = edges; edge != NULL; edge = edge->next) {
        if (edge->slots[slot] == NULL)
            return NULL;
        differs |= edge->slots[slot] != first;
    }
    if (!differs)
        return first;
    Node *phi = add_phi(graph, graph->block->from_count);
    for (Node **input = phi->inputs; edges != NULL; edges = edges->next)
        *input++ = edges->slots[slot];
    describe_phi(phi);
    return phi;
}

/* What the place holds, whichever edge is taken; or NULL. */
static Node *join_value(Graph *graph, const Edge *edges, const Available *entry) {
    bool differs = false;
    for (const Edge *edge = edges->next; edge != NULL; edge = edge->next) {
        const Available *other = available_find(edge->available, entry->access);
        if (other == NULL || !available_changes_alike(entry->access, other->access) ||
            (other->value != entry->value && thumb_transfer_scale(entry->access->detail) != 2))
            return NULL;
        differs |= other->value != entry->value;
    }
    if (!differs)
        return entry->value;
    Node *phi = add_phi(graph, graph->block->from_count);
    for (Node **input = phi->inputs; edges != NULL; edges = edges->next)
        *input++ = available_find(edges->available, entry->access)->value;
    describe_phi(phi);
    for (uint32_t i = 0; i < phi->count; i++)
        if (!available_is_of_kind(phi->inputs[i], phi->kind))
            return NULL;
    return phi->kind != KIND_UNKNOWN ? phi : NULL;
}

static const Available *join_available(Graph *graph, const Edge *edges) {
    const Edge *edge = edges;
    while (edge != NULL && edge->available == edges->available)
        edge = edge->next;
    if (edge == NULL)
        return edges->available;
    const Available *joined = NULL, **link = &joined;
    for (const Available *entry = edges->available; entry != NULL; entry = entry->next) {
        Node *value =
            available_find(edges->available, entry->access) == entry ? join_value(graph, edges, entry) : NULL;
        if (value != NULL) {
            *link = available_add(graph, NULL, entry->access, value);
            link = (const Available **)&(*link)->next;
        }
    }
    return joined;
}

static void begin_join(Graph *graph, const Edge *edges, uint32_t count) {
    Block *join = graph_block(graph, NULL);
    join->from = graph_allocate(graph, count * sizeof(Block *));
    join->is_cold = true;
    for (; edges != NULL; edges = edges->next) {
        Block *block = edges->block;
        graph_begin(graph, block);
        graph_jump(block, join);
        join->is_cold &= block->is_cold;
        if (join->dominator == NULL)
            join->dominator = block;
        while (!block_dominates(join->dominator, block))
            join->dominator = join->dominator->dominator;
    }
    graph_begin(graph, join);
}

void paths_join(Builder *builder, Edge *edges, const Step *step) {
    if (edges == NULL)
        return;
    Graph *graph = builder->graph;
    Frame *frame = builder->frame;
    Edge *present = paths_leave(builder);
    if (present != NULL) {
        present->next = edges;
        edges = present;
    }
    paths_resume(builder, edges);
    if (edges->next == NULL)
        return;
    uint32_t count = 0;
    for (const Edge *edge = edges; edge != NULL; edge = edge->next)
        count++;
    begin_join(graph, edges, count);
    const uint32_t *live = step != NULL ? flow_slots_alive(graph, &frame->flow, step) : NULL;
    for (uint32_t slot = 0; slot < frame->flow.slot_count; slot++)
        builder->own[slot] = live == NULL || set_has(live, slot)
                                 ? join_slot(graph, edges, frame->activation.base + slot)
                                 : NULL;
    builder->available = join_available(graph, edges);
}

Block *paths_split(Builder *builder, Node *branch) {
    Graph *graph = builder->graph;
    Block *block = graph->block;
    graph_end(graph, block, branch, 2);
    for (uint32_t i = 0; i < 2; i++) {
        block->to[i] = graph_block(graph, block);
        if (branch->count == 2 && !(branch->flags & NODE_FLOATING))
            facts_assume(graph, branch->detail ^ i, branch->inputs[0], branch->inputs[1], block->to[i], NULL);
    }
    graph_begin(graph, block->to[1]);
    return block->to[0];
}

Edge *paths_fork(Builder *builder, Condition condition, Node *left, Node *right) {
    Decision decision =
        builder->is_reachable ? facts_decide(condition, left, right, builder_here(builder)) : DECIDED_FALSE;
    if (decision != UNDECIDED)
        return decision == DECIDED_TRUE ? paths_leave(builder) : NULL;
    Node *branch = graph_node(builder->graph, IR_IF, 2, (Node *[]){left, right});
    branch->detail = condition;
    return paths_copy(builder, paths_split(builder, branch));
}

/* The loop's phis were chosen by the code between its top and its end, and strange code may stray from there.
 */
static bool closes(Builder *builder, Frame *frame, const OpenLoop *open, const Edge *edge) {
    const Block *header = open->loop->header;
    if (!block_dominates(header, edge->block))
        return false;
    const uint32_t *live = flow_slots_alive(builder->graph, &frame->flow, open->top);
    for (uint32_t slot = 0, base = frame->activation.base; slot < frame->flow.slot_count; slot++) {
        const Node *entered = open->entry->slots[base + slot];
        if (set_has(live, slot) && entered != edge->slots[base + slot] &&
            (entered == NULL || edge->slots[base + slot] == NULL || entered->block != header))
            return false;
    }
    return true;
}

void paths_go(Builder *builder, Edge *edge, Step *step) {
    if (edge == NULL)
        return;
    Frame *frame = builder->frame;
    for (uint32_t left = MOST_FORESEEN; left > 0 && step->loop_end == NULL; left--) {
        Step *further = branches_foresee(builder, edge, &frame, step);
        if (further == NULL)
            break;
        step = further;
    }
    Edge **list = &step->pending;
    if (step->loop_end != NULL && step <= frame->step) {
        OpenLoop *open = frame->loops;
        while (open != NULL && (open->top != step || !closes(builder, frame, open, edge)))
            open = open->next;
        if (open != NULL)
            list = &open->back;
        else if (frame->restart == NULL || step < frame->restart)
            frame->restart = step;
    }
    edge->next = *list;
    *list = edge;
}

static void add_loop_phis(Builder *builder, const Step *top) {
    Graph *graph = builder->graph;
    const uint32_t *live = flow_slots_alive(graph, &builder->frame->flow, top);
    for (const Step *step = top; step <= top->loop_end; step++) {
        for (uint32_t slot = step->writes.first; slot < step->writes.first + step->writes.count; slot++) {
            Node *entered = builder->own[slot];
            if (set_has(live, slot) && entered != NULL && entered->block != graph->block) {
                Node *phi = builder->own[slot] = add_phi(graph, 2);
                phi->inputs[0] = entered;
                phi->inputs[1] = phi;
                phi->value = (int32_t)slot;
            }
        }
    }
}

void paths_open_loop(Builder *builder, Step *top) {
    Graph *graph = builder->graph;
    Frame *frame = builder->frame;
    Loop *loop = graph_allocate(graph, sizeof *loop);
    Block *header = loop->header = graph_block(graph, NULL);
    header->from = graph_allocate(graph, 2 * sizeof(Block *));
    header->dominator = graph->block;
    header->is_cold = graph->block->is_cold;
    graph_jump(graph->block, header);
    graph_begin(graph, header);
    loop->next = graph->loops;
    graph->loops = loop;
    add_loop_phis(builder, top);
    sites_read_map(builder, top);
    loop->poll =
        sites_node(builder, IR_CHECK, top, STATE_EXITS, 2, 0, (Node *[]){graph->vm, graph_number(graph, 0)});
    loop->poll->detail = NE;
    loop->poll->value = ROUTINE_POLL;
    loop->poll->alias = ALIAS_ALL;
    graph_append(graph, loop->poll);
    loop->available = builder->available;
    builder->available = available_after(graph, builder->available, loop->poll);
    OpenLoop *open = graph_allocate(graph, sizeof *open);
    *open = (OpenLoop){frame->loops, top, loop, paths_copy(builder, header), NULL};
    frame->loops = open;
}

void paths_close_loops(Builder *builder) {
    for (const OpenLoop *open = builder->frame->loops; open != NULL; open = open->next) {
        if (open->back == NULL)
            continue;
        paths_join(builder, open->back, open->top);
        EACH_NODE(phi, open->loop->header->phis) {
            phi->inputs[1] = builder->own[phi->value];
        }
        graph_jump(builder->graph->block, open->loop->header);
        builder->is_reachable = false;
    }
}
