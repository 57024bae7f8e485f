/* The nodes that may call out: checks, exits and calls, with what the interpreter would need of the frames.
 */
#include "vm/compile/construct/builder.h"

static void mark_references(Node *const *slots, const uint8_t *map) {
    for (; map != NULL; slots += CODE_MAP_SLOTS_PER_BYTE) {
        Node *const *slot = slots;
        for (uint32_t bits = *map & 0x7FU; bits != 0; bits >>= 1, slot++)
            if (bits & 1 && *slot != NULL)
                node_as_reference(*slot);
        map = *map & 0x80 ? map + 1 : NULL;
    }
}

void sites_read_map(Builder *builder, const Step *step) {
    Frame *frame = builder->frame;
    if (frame->sites.next == NULL || frame->sites.offset > step->offset)
        frame->sites = code_sites(frame->flow.method->code);
    mark_references(builder->own, code_site_from(&frame->sites, step->offset).map);
}

/* NULL if the step has no handler. */
static const uint32_t *needed_by_handlers(Builder *builder, Frame *frame, const Step *step) {
    if (!(step->flags & STEP_COVERED))
        return NULL;
    Flow *flow = &frame->flow;
    uint32_t *needed = graph_allocate(builder->graph, flow->words * sizeof *needed);
    HandlerCursor handlers = code_handlers(flow->method->code);
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        if (step->offset < handler.start || step->offset >= handler.end)
            continue;
        const uint32_t *live = flow_slots_alive(builder->graph, flow, flow_step_at(flow, handler.target));
        for (uint32_t word = 0; word < flow->words; word++)
            needed[word] |= live[word];
        set_remove(needed, handlers.exception_slot);
        Node **slots = builder->slots + frame->activation.base;
        Node *in_exception_slot = slots[handlers.exception_slot];
        slots[handlers.exception_slot] = NULL;
        mark_references(slots, handler.map);
        slots[handlers.exception_slot] = in_exception_slot;
    }
    return needed;
}

/* Lists the slots to record, and returns where the list ends. */
static uint16_t *list_slots(Builder *builder, const Step *step, StateKind state, uint16_t *list) {
    Frame *frame = builder->frame;
    /* A call's arguments are its callee's. */
    bool has_called = state == STATE_RESUMES && opcode_in(step->opcode, OPS_CALL);
    uint32_t limit = has_called ? step->reads[0].first : frame->flow.slot_count;
    bool is_whole =
        state == STATE_EXITS || (state == STATE_RESUMES && OPTION(builder->options, is_just_in_time));
    for (bool goes_on = is_whole || state == STATE_DOOMED;; goes_on = is_whole) {
        const uint32_t *set = goes_on ? flow_slots_alive(builder->graph, &frame->flow, step)
                                      : needed_by_handlers(builder, frame, step);
        for (uint32_t slot = 0; set != NULL && slot < limit; slot++) {
            const Node *value = set_has(set, slot) ? builder->slots[frame->activation.base + slot] : NULL;
            if (value != NULL && !node_is(value, 0))
                *list++ = (uint16_t)(TRAP_DETAILS + frame->activation.base + slot);
        }
        if ((frame = frame_caller(frame)) == NULL)
            return list;
        step = frame->step;
        limit = step->reads[0].first;
    }
}

Node *sites_node(Builder *builder, Operation operation, const Step *step, StateKind state, uint32_t operands,
                 uint32_t details, Node *const *inputs) {
    Graph *graph = builder->graph;
    Frame *frame = builder->frame;
    NodeSite *site = graph_allocate(graph, sizeof *site);
    site->activation = &frame->activation;
    site->offset = step->offset;
    site->flags = step->flags & STEP_COVERED || frame->is_covered ? SITE_COVERED : 0;
    uint16_t *end = builder->listed;
    for (uint32_t i = 0; i < details; i++)
        *end++ = (uint16_t)i;
    if (site->flags != 0 || state > STATE_RESUMES ||
        (state == STATE_RESUMES && OPTION(builder->options, is_just_in_time))) {
        end = list_slots(builder, step, state, end);
        site->slot_count = (uint16_t)(frame->top + 1);
        uint32_t room =
            (frame->top + CALL_RECORD_SLOTS) * WORD_SIZE + frame->activation.depth * CALL_RECORD_SIZE;
        graph->interpreter_room = room > graph->interpreter_room ? room : graph->interpreter_room;
    }
    uint32_t recorded = (uint32_t)(end - builder->listed);
    Node *node = graph_node(graph, operation, operands + recorded, NULL);
    uint16_t *slots = graph_allocate(graph, recorded * sizeof *slots);
    node->operands = (uint16_t)operands;
    node->site = site;
    site->slots = slots;
    for (uint32_t i = 0; i < operands + details; i++)
        node->inputs[i] = inputs[i];
    for (uint32_t i = 0; i < recorded; i++) {
        slots[i] = builder->listed[i];
        if (i >= details)
            node->inputs[operands + i] = builder->slots[slots[i] - TRAP_DETAILS];
    }
    return node;
}

static Node *add_check(Builder *builder, Node *check, Condition condition, Routine routine) {
    Graph *graph = builder->graph;
    check->detail = condition;
    check->value = routine;
    graph_append(graph, check);
    facts_assume(graph, condition ^ 1, check->inputs[0], check->inputs[1], graph->block, check);
    return check;
}

Node *sites_check(Builder *builder, Condition condition, Routine routine, uint32_t details,
                  Node *const *inputs) {
    if (facts_decide(condition, inputs[0], inputs[1], builder_here(builder)) == DECIDED_FALSE)
        return NULL;
    Node *check = sites_node(builder, IR_CHECK, builder->frame->step, STATE_THROWS, 2, details, inputs);
    return add_check(builder, check, condition, routine);
}

static StateKind state_of_exit(Builder *builder, const Step *step) {
    builder->graph->leaves_normally |= !(step->flags & STEP_DOOMED);
    return step->flags & STEP_DOOMED ? STATE_DOOMED : STATE_EXITS;
}

Node *sites_exit_if(Builder *builder, Condition condition, Node *left, Node *right, const Step *step,
                    Routine routine) {
    Decision decision = facts_decide(condition, left, right, builder_here(builder));
    if (decision == DECIDED_TRUE)
        sites_exit(builder, step, routine);
    if (decision != UNDECIDED)
        return NULL;
    Node *check =
        sites_node(builder, IR_CHECK, step, state_of_exit(builder, step), 2, 0, (Node *[]){left, right});
    return add_check(builder, check, condition, routine);
}

void sites_exit(Builder *builder, const Step *step, Routine routine) {
    Graph *graph = builder->graph;
    Node *trap = sites_node(builder, IR_TRAP, step, state_of_exit(builder, step), 0, 0, NULL);
    graph_end(graph, graph->block, trap, 0)->value = routine;
    builder->is_reachable = false;
}

bool sites_may_guess(const Builder *builder) {
    const CompileOptions *options = builder->options;
    return options->dares != NULL && !options->never_guesses &&
           options->dares(options->context, flow_instruction(&builder->frame->flow, builder->frame->step));
}

Node *sites_not_null(Builder *builder, Node *object) {
    if (!facts_not_null(node_as_reference(object), builder_here(builder)))
        sites_check(builder, EQ, ROUTINE_THROW_NULL, 0, (Node *[]){object, graph_number(builder->graph, 0)});
    return object;
}

Node *sites_call(Builder *builder, CallKind kind, int32_t target, uint32_t writes, uint32_t count,
                 Node *const *arguments) {
    bool resumes = kind != CALL_ROUTINE || (target != ROUTINE_CHECK_STORE && target != ROUTINE_UNLOCK);
    Node *call = sites_node(builder, IR_CALL, builder->frame->step, resumes ? STATE_RESUMES : STATE_THROWS,
                            count, 0, arguments);
    call->site->flags |= SITE_AFTER;
    call->detail = kind;
    call->value = target;
    call->alias = writes;
    builder->available = available_after(builder->graph, builder->available, call);
    return graph_append(builder->graph, call);
}
