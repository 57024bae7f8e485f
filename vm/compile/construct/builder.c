/* Walks the steps of the unit's method and of those inlined into it. It does not recurse: the chip has no
 * stack for that. */
#include "vm/compile/construct/builder.h"
#include "vm/compile/construct/construct.h"
#include "vm/front/load/loader.h"
#include "vm/model/known.h"

enum { SLOTS_FOR_INLINING = 128 };

/* Code that is entered in the middle of a loop is built again for each way in, but only so often. */
enum { MOST_COPIES_OF_A_LOOP = 3 };

/* Beyond what inlining may use. */
enum { MOST_NODES = 30000 };

bool construct_accepts(const Method *method) {
    if (method->frame_slots < 0 || method->code == NULL || code_length(method->code) > FLOW_LONGEST_CODE)
        return false;
    for (uint32_t i = 0; i < KNOWN_METHOD_COUNT; i++)
        if (method == known_methods[i])
            return false;
    return !(method->owner->flags & CLASS_HIDDEN) ||
           !text_equal(class_name(method->owner), TEXT("barebean/vm/Privileged"));
}

Node *builder_describe(Builder *builder, Node *node) {
    const Frame *frame = builder->frame;
    return builder->options->describe(builder->options->context, builder->graph, &frame->activation,
                                      flow_instruction(&frame->flow, frame->step), node);
}

void builder_enter(Builder *builder, Frame *frame, uint32_t base, uint32_t arguments) {
    Frame *caller = builder->frame;
    frame->activation = (Activation){.method = frame->flow.method, .base = (uint16_t)base};
    frame->step = frame->flow.steps;
    frame->top = base + frame->flow.slot_count;
    if (caller != NULL) {
        frame->activation.caller = &caller->activation;
        frame->activation.call = caller->step->offset;
        frame->activation.depth = caller->activation.depth + 1;
        frame->loop_depth = caller->loop_depth + caller->step->depth;
        frame->is_covered = caller->is_covered || caller->step->flags & STEP_COVERED;
        frame->top = caller->top > frame->top ? caller->top : frame->top;
    }
    builder->frame = frame;
    builder->own = builder->slots + base;
    for (uint32_t slot = base + arguments; slot < frame->top; slot++)
        builder->slots[slot] = NULL;
}

static void copy(Builder *builder, const Step *step) {
    Node **slots = builder->own;
    Graph *graph = builder->graph;
    int32_t source = step->as.unary.source;
    Node **result = &slots[step->writes.first];
    switch (step->opcode) {
    case OP_MOVE:
    case OP_MOVE_FAR:
        *result = slots[source];
        return;
    case OP_MOVE_TWO:
        return builder_set_pair(builder, step->writes.first,
                                (Pair){slots[source], slots[step->as.pair.high]});
    case OP_MOVE_LONG:
        return builder_set_pair(builder, step->writes.first, builder_pair(builder, source));
    case OP_CONST_OBJECT:
        *result =
            step->as.literal.object == 0
                ? graph_number(graph, 0)
                : builder_describe(builder, graph_constant(graph, CONSTANT_POINTER, step->as.literal.object));
        return;
    default:
        *result = graph_number(graph, source);
        if (step->writes.count == 2)
            result[1] =
                graph_number(graph, step->opcode == OP_CONST_LONG ? step->as.pair.high : source >> 31);
    }
}

static void build_step(Builder *builder, Step *step) {
    if (step->flags & (STEP_DOOMED | STEP_UNLINKED))
        return sites_exit(builder, step, step->flags & STEP_DOOMED ? ROUTINE_EXIT : ROUTINE_MISGUESSED);
    Verdict verdict = builder_verdict(builder);
    if (verdict == VERDICT_UNREACHED)
        return sites_exit(builder, step, ROUTINE_EXIT);
    if (verdict == VERDICT_JUMPS)
        return paths_go(builder, paths_leave(builder), step->target);
    if (verdict == VERDICT_PASSES && (step->opcode == OP_INITIALIZE || opcode_in(step->opcode, OPS_BRANCH)))
        return;
    if ((instruction_info[step->opcode].traits & SAFEPOINT) == SAFEPOINT)
        sites_read_map(builder, step);
    switch (step->opcode) {
    case OP_SKIP:
        return;
    case ANY_OF(OPS_COPY):
        return copy(builder, step);
    case ANY_OF(OPS_INT_ARITHMETIC):
    case ANY_OF(OPS_NARROWING):
    case ANY_OF(OPS_INT_INTRINSIC):
        return numbers_build(builder, step);
    case ANY_OF(OPS_LONG_ARITHMETIC):
    case OP_INT_TO_LONG:
        return longs_build(builder, step);
    case ANY_OF(OPS_FLOAT_OPERATION):
    case ANY_OF(OPS_FLOAT_COMPARISON):
    case ANY_OF(OPS_DOUBLE_OPERATION):
    case ANY_OF(OPS_DOUBLE_COMPARISON):
    case ANY_OF(OPS_REAL_CONVERSION):
    case OP_FLOAT_NEG:
    case OP_DOUBLE_NEG:
        return reals_build(builder, step);
    case ANY_OF(OPS_JUMP):
    case ANY_OF(OPS_RETURN):
        return branches_build(builder, step);
    case OP_ARRAY_LENGTH:
    case ANY_OF(OPS_ELEMENT):
    case ANY_OF(OPS_STRING):
    case ANY_OF(OPS_FIELD):
    case ANY_OF(OPS_STATIC):
    case OP_PEEK:
    case OP_POKE:
        return storage_build(builder, step);
    case ANY_OF(OPS_CALL):
        return calls_build(builder, step);
    default:
        return objects_build(builder, step);
    }
}

static uint32_t copies_of(const Frame *frame, const Step *top) {
    uint32_t copies = 0;
    for (const OpenLoop *open = frame->loops; open != NULL; open = open->next)
        copies += open->top == top;
    return copies;
}

static void visit(Builder *builder, Frame *frame, Step *step) {
    if (step->pending != NULL) {
        Edge *edges = step->pending;
        step->pending = NULL;
        paths_join(builder, edges, step);
    }
    if (!builder->is_reachable)
        return;
    if ((frame->activation.caller == NULL && (step < builder->first || step > builder->last)) ||
        (step->loop_end != NULL && copies_of(frame, step) == MOST_COPIES_OF_A_LOOP))
        return sites_exit(builder, step, ROUTINE_EXIT);
    if (step->loop_end != NULL)
        paths_open_loop(builder, step);
    build_step(builder, step);
}

/* A backward jump that closed no loop entered one, as where a loop's test lies at its bottom. */
static void restart(Builder *builder, Frame *frame) {
    Edge *edge = paths_leave(builder);
    if (edge != NULL) {
        edge->next = frame->step->pending;
        frame->step->pending = edge;
    }
    frame->step = frame->restart;
    frame->restart = NULL;
}

static void walk(Builder *builder) {
    for (Frame *frame; (frame = builder->frame) != NULL;) {
        if (frame->restart != NULL && frame->step > frame->restart->loop_end)
            restart(builder, frame);
        if (frame->step < frame->flow.end) {
            visit(builder, frame, frame->step);
        } else {
            paths_close_loops(builder);
            if ((builder->frame = frame = frame_caller(frame)) == NULL)
                return;
            builder->own = builder->slots + frame->activation.base;
            calls_continue(builder);
        }
        if (builder->frame == frame)
            frame->step++;
        if (builder->graph->node_count > MOST_NODES)
            graph_give_up(builder->graph);
    }
}

static void take_parameters(Builder *builder, const Method *method) {
    Graph *graph = builder->graph;
    bool has_receiver = !(method->access & ACCESS_STATIC);
    uint32_t count = method_shape(method).arguments + has_receiver;
    for (uint32_t i = 0; i < count; i++) {
        Node *parameter = graph_append(graph, graph_node(graph, IR_PARAMETER, 0, NULL));
        parameter->value = (int32_t)i;
        if (i == 0 && has_receiver) {
            node_as_reference(parameter)->flags = NODE_NOT_NULL;
            parameter->class = class_is_interface(method->owner) ? NULL : method->owner;
        }
        builder->slots[i] =
            graph->options->describe(graph->options->context, graph, graph->root, NULL, parameter);
    }
}

static Node *load_word(Graph *graph, Node *base, int32_t offset) {
    Node *load = graph_append(graph, graph_node(graph, IR_LOAD, 1, &base));
    load->detail = LDR;
    load->value = offset;
    return load;
}

/* A loop starts with what the interpreter has in the frame. */
static void take_frame(Builder *builder, Frame *frame, Step *top) {
    Graph *graph = builder->graph;
    Node *slots = load_word(graph, graph->vm, VM_FRAME);
    const uint32_t *live = flow_slots_alive(graph, &frame->flow, top);
    for (uint32_t slot = 0; slot < frame->top; slot++)
        if (set_has(live, slot))
            builder->slots[slot] = load_word(graph, slots, (int32_t)slot * WORD_SIZE);
    builder->first = frame->step = top;
    builder->last = top->loop_end;
}

void construct_graph(Graph *graph, const Method *method, uint32_t offset) {
    Frame *frame = graph_allocate(graph, sizeof *frame);
    flow_read(graph, &frame->flow, method);
    Step *first = flow_step_at(&frame->flow, offset);
    if (first->flags & STEP_DOOMED || (offset != 0 && first->loop_end == NULL))
        graph_give_up(graph);
    Builder builder = {
        graph,          graph->options,          .capacity = frame->flow.slot_count + SLOTS_FOR_INLINING,
        .first = first, .last = frame->flow.end, .is_reachable = true};
    builder.slots = graph_allocate(graph, builder.capacity * sizeof(Node *));
    builder.listed = graph_allocate(graph, (builder.capacity + TRAP_DETAILS) * sizeof(uint16_t));
    builder_enter(&builder, frame, 0, 0);
    graph->root = &frame->activation;
    graph->leaves_normally = frame->flow.recovers;
    graph->vm = graph_node(graph, IR_VM, 0, NULL);
    graph->vm->flags = NODE_NOT_NULL;
    graph_begin(graph, graph_block(graph, NULL));
    if (offset == 0)
        take_parameters(&builder, method);
    else
        take_frame(&builder, frame, first);
    walk(&builder);
    loops_arrange(graph);
}
