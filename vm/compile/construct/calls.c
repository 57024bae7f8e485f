/* Calls: finding their targets, and inlining those that repay it. */
#include "vm/compile/construct/builder.h"
#include "vm/compile/construct/construct.h"
#include "vm/front/translate/linkage.h"

/* Ahead of time the options decide. */
enum { DEEPEST_INLINING = 10 };

/* A method's throws count for nothing when it is inlined, but it is not even read if they could be longer
 * than this. */
enum { LONGEST_THROWS = 150 };

static CallSite site_of(const Builder *builder, const Method *method) {
    const Frame *frame = builder->frame;
    const Step *step = frame->step;
    return (CallSite){&frame->activation,
                      flow_instruction(&frame->flow, step),
                      method,
                      builder->own + step->reads[0].first,
                      step->reads[0].count,
                      frame->loop_depth + step->depth};
}

/* Its frame, with its flow read, if it is to be inlined. */
static Frame *consider(Builder *builder, const Method *callee) {
    Graph *graph = builder->graph;
    const CompileOptions *options = builder->options;
    const Activation *caller = &builder->frame->activation;
    if (callee->access & ACCESS_NATIVE || !construct_accepts(callee) ||
        (OPTION(options, is_just_in_time) && caller->depth == DEEPEST_INLINING) || graph->block->is_cold ||
        graph->node_count > options->most_nodes ||
        caller->base + builder->frame->step->reads[0].first + (uint32_t)callee->frame_slots >
            builder->capacity)
        return NULL;
    /* A recursive method may have one copy of itself. */
    for (const Activation *outer = caller; OPTION(options, is_just_in_time) && outer->caller != NULL;
         outer = outer->caller)
        if (outer->method == callee)
            return NULL;
    CallSite call = site_of(builder, callee);
    uint32_t most = options->inlining_limit(options->context, &call, false, false);
    if (most == 0 || code_length(callee->code) > most + LONGEST_THROWS)
        return NULL;
    Frame *frame = graph_allocate(graph, sizeof *frame);
    Flow *flow = &frame->flow;
    /* Edges wait at a frame's steps, so only a callee that is not within itself can share them. */
    const Frame *earlier = OPTION(options, is_just_in_time) ? builder->last_read : NULL;
    while (earlier != NULL && earlier->flow.method != callee)
        earlier = earlier->read_before;
    if (earlier != NULL)
        *flow = earlier->flow;
    else
        flow_read(graph, flow, callee);
    frame->read_before = builder->last_read;
    builder->last_read = frame;
    /* The interpreter runs handlers, and would keep the callers' frames too. */
    return !flow->recovers && flow->bytes <= options->inlining_limit(options->context, &call,
                                                                     flow->makes_calls, flow->has_loop)
               ? frame
               : NULL;
}

static Node *call_with(Builder *builder, CallKind kind, int32_t target, uint32_t writes, Node *last) {
    Slots arguments = builder->frame->step->reads[0];
    Node **inputs = builder->own + arguments.first;
    Node *beyond = inputs[arguments.count];
    inputs[arguments.count] = last;
    Node *call = sites_call(builder, kind, target, writes, arguments.count + (last != NULL), inputs);
    inputs[arguments.count] = beyond;
    if (last != NULL && kind == CALL_ROUTINE)
        call->flags |= NODE_PASSES_METHOD;
    return call;
}

static Node *call_leaf(Builder *builder, int32_t native, uint32_t writes) {
    Slots arguments = builder->frame->step->reads[0];
    Node *call = graph_node(builder->graph, IR_CALL, arguments.count, builder->own + arguments.first);
    call->detail = CALL_LEAF;
    call->value = native;
    call->alias = writes;
    builder->available = available_after(builder->graph, builder->available, call);
    return graph_append(builder->graph, call);
}

static void take_result(Builder *builder, Node *call) {
    Slots results = builder->frame->step->writes;
    if (results.count == 2) {
        call->kind = KIND_NUMBER;
        builder_set_pair(builder, results.first,
                         (Pair){call, fold_plain(builder->graph, IR_HIGH, 0, 0, 1, &call)});
    } else if (results.count == 1) {
        builder->own[results.first] = builder_describe(builder, call);
    }
}

static void call_directly(Builder *builder, const Method *callee) {
    const CompileOptions *options = builder->options;
    int32_t operand = (int32_t)linkage_encode(callee);
    Summary summary = {ALIAS_ALL, 0};
    if (options->summarize != NULL)
        options->summarize(options->context, callee, &summary);
    uint32_t count = builder->frame->step->reads[0].count;
    NativeWay way =
        options->native_way != NULL ? options->native_way(options->context, callee) : WAY_BY_BRIDGE;
    if (way == WAY_OF_LEAF)
        return take_result(builder, call_leaf(builder, operand, summary.writes));
    /* If it fails, the routine finds the method in the instruction. */
    if (way == WAY_OF_BRIEF && builder->frame->step->opcode == OP_INVOKE_NATIVE)
        return take_result(
            builder,
            call_with(builder, CALL_ROUTINE,
                      count > COMPILED_REGISTER_ARGUMENTS ? ROUTINE_CALL_WIDE_BRIEF : ROUTINE_CALL_BRIEF,
                      summary.writes, graph_constant(builder->graph, CONSTANT_FUNCTION, operand)));
    if (callee->access & ACCESS_NATIVE && count <= COMPILED_QUICK_ARGUMENTS)
        return take_result(
            builder,
            call_with(builder, CALL_ROUTINE,
                      count <= COMPILED_REGISTER_ARGUMENTS ? ROUTINE_CALL_NATIVE : ROUTINE_CALL_WIDE_NATIVE,
                      summary.writes, graph_constant(builder->graph, CONSTANT_POINTER, operand)));
    take_result(builder, call_with(builder, CALL_METHOD, operand, summary.writes, NULL));
}

static void call_by_class(Builder *builder, Node *receiver) {
    Graph *graph = builder->graph;
    const CompileOptions *options = builder->options;
    const Step *step = builder->frame->step;
    if (step->opcode == OP_INVOKE_VIRTUAL && OPTION(options, vtable_index) != NULL) {
        int32_t index = (int32_t)options->vtable_index(options->context, (uint32_t)step->as.call.method);
        Node *vtable = fold_load(graph, LDR, KIND_NUMBER, objects_class(builder, receiver), CLASS_VTABLE);
        return take_result(builder,
                           call_with(builder, CALL_ENTRY, 0, ALIAS_ALL,
                                     fold_load(graph, LDR, KIND_NUMBER, vtable, -(index + 1) * WORD_SIZE)));
    }
    /* Only the compiler on the chip sees to it that the cache has an entry fit for so many. */
    if (step->reads[0].count > COMPILED_QUICK_ARGUMENTS && !OPTION(options, is_just_in_time))
        return take_result(builder, call_with(builder, CALL_ROUTINE, ROUTINE_CALL_SLOWLY, ALIAS_ALL, NULL));
    take_result(builder, call_with(builder, CALL_ROUTINE, ROUTINE_CALL_DISPATCHED, ALIAS_ALL,
                                   graph_constant(graph, CONSTANT_POINTER, step->as.call.method)));
}

/* Returns whether the callee is now the present frame. */
static bool run(Builder *builder, const Method *callee, Frame *inlined) {
    Slots arguments = builder->frame->step->reads[0];
    if (inlined != NULL)
        builder_enter(builder, inlined, builder->frame->activation.base + arguments.first, arguments.count);
    else
        call_directly(builder, callee);
    return inlined != NULL;
}

/* Leaves the present path to receivers of the class. */
static void guard(Builder *builder, Dispatch *dispatch, Node *receiver, const Class *class) {
    Graph *graph = builder->graph;
    const Prediction *prediction = &dispatch->prediction;
    /* On the chip a wrong guess is cheap to put right, and a call that is never made would spoil what
     * follows. */
    bool guesses =
        dispatch->next == prediction->count && prediction->otherwise == NULL && sites_may_guess(builder);
    /* An object that has been hashed may as well take the real call, if there is one. */
    Node *found = prediction->otherwise != NULL || OPTION(builder->options, is_just_in_time)
                      ? objects_class_to_match(builder, receiver, class)
                      : objects_header(builder, receiver);
    Node *check = NULL;
    if (guesses)
        check = sites_exit_if(builder, NE, found, objects_constant(builder, class), builder->frame->step,
                              ROUTINE_MISGUESSED);
    else
        dispatch->rest = paths_fork(builder, NE, found, objects_constant(builder, class));
    dispatch->is_guarded = true;
    if (builder->is_reachable)
        facts_assume_class(graph, receiver, FACT_EXACT, class, check);
}

/* The present path is that of the receivers that no guard has taken. */
static void try_receivers(Builder *builder, Dispatch *dispatch) {
    Step *step = builder->frame->step;
    const Prediction *prediction = &dispatch->prediction;
    Node *receiver = builder->own[step->reads[0].first];
    while (dispatch->next < prediction->count) {
        Receiver likely = prediction->likely[dispatch->next++];
        Frame *inlined = consider(builder, likely.method);
        /* A guard is cheaper than a search, but not than a vtable. */
        if (inlined == NULL && prediction->otherwise == NULL &&
            OPTION(builder->options, vtable_index) != NULL)
            continue;
        guard(builder, dispatch, receiver, likely.class);
        if (builder->is_reachable && run(builder, likely.method, inlined))
            return;
        paths_go(builder, paths_leave(builder), step + 1);
        if (dispatch->rest == NULL)
            return;
        paths_resume(builder, dispatch->rest);
        dispatch->rest = NULL;
    }
    if (prediction->otherwise == NULL) {
        builder->graph->block->is_cold |= dispatch->is_guarded;
        return call_by_class(builder, receiver);
    }
    facts_assume_class(builder->graph, receiver, FACT_INSTANCE, prediction->otherwise->owner, NULL);
    run(builder, prediction->otherwise, consider(builder, prediction->otherwise));
}

void calls_continue(Builder *builder) {
    Dispatch *dispatch = builder->frame->dispatch;
    if (dispatch == NULL || dispatch->rest == NULL)
        return;
    paths_resume(builder, dispatch->rest);
    dispatch->rest = NULL;
    try_receivers(builder, dispatch);
}

void calls_build(Builder *builder, Step *step) {
    const CompileOptions *options = builder->options;
    const Method *callee = linkage_decode((uint32_t)step->as.call.method);
    callee = options->supply != NULL ? options->supply(callee) : callee;
    Node **receiver = builder->own + step->reads[0].first;
    if (!(callee->access & ACCESS_STATIC) && step->opcode != OP_INVOKE_STATIC)
        sites_not_null(builder, *receiver);
    else if (!(callee->access & ACCESS_STATIC) && !facts_not_null(*receiver, builder_here(builder)))
        facts_assume_not_null(builder->graph, *receiver);
    if (!opcode_in(step->opcode, OPS_DISPATCHED_CALL)) {
        run(builder, callee, consider(builder, callee));
        return;
    }
    Dispatch *dispatch = builder->frame->dispatch = graph_allocate(builder->graph, sizeof *dispatch);
    CallSite call = site_of(builder, callee);
    options->predict(options->context, &call, facts_exact_class(*receiver, builder_here(builder)),
                     &dispatch->prediction);
    try_receivers(builder, dispatch);
}
