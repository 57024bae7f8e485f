/* Chooses the calls to inline, and guards those that have more than one possible callee. */
#include "vm/compile/builder.h"
#include "vm/front/services.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"
#include "vm/model/code/variants.h"

/* In bytes of register code. A callee that makes calls itself gains less from inlining. */
enum { LONGEST_INLINED_LEAF = 120, LONGEST_INLINED_CALLER = 56, LONGEST_WITH_THROWS = 200 };

enum { NODES_PER_GUARD = 5, LONGEST_WAY_TO_THROW = 24 };

/* If so, it takes the nodes that the callee needs, and some more, from the spare ones. */
static bool may_inline(Builder *builder, const Node *call, const Method *callee, uint32_t more_nodes) {
    const Activation *caller = call->activation;
    if (callee->frame_slots < 0 || callee->code == NULL || caller->depth == COMPILED_MAX_INLINE_DEPTH ||
        (uint32_t)call->as.call.arguments + used_slots(callee) > COMPILED_MAX_SLOTS ||
        code_length(callee->code) > LONGEST_WITH_THROWS || code_handlers(callee->code).remaining > 0)
        return false;
    for (const Activation *outer = caller; outer->depth > 0; outer = outer->caller)
        if (outer->method == callee)
            return false;
    Shape shape = graph_measure(callee->code);
    if (shape.has_loop_or_switch || shape.nodes + more_nodes > builder->spare_nodes ||
        shape.bytes > (shape.has_calls ? LONGEST_INLINED_CALLER : LONGEST_INLINED_LEAF))
        return false;
    builder->spare_nodes -= shape.nodes + more_nodes;
    return true;
}

/* The call's node stays, as the check of the receiver or as nothing. */
static bool inline_call(Builder *builder, Node *call, const Method *callee, SlotSet references) {
    uint32_t base = (uint32_t)call->as.call.arguments;
    Activation *activation = scratch_allocate(sizeof *activation);
    if (activation == NULL)
        return false;
    *activation = (Activation){.caller = call->activation,
                               .method = callee,
                               .base = base,
                               .resume = call->offset + instruction_length(node_instruction(call)),
                               .depth = call->activation->depth + 1,
                               .kept = references & slot_run(0, base)};
    call->opcode = call->opcode == OP_INVOKE_DIRECT ? OP_NULL_CHECK : OP_SKIP;
    call->as.single.value = (int32_t)base;
    call->flags = NODE_ENTERS;
    call->defines = 0;
    return graph_append_activation(builder, activation);
}

/* The call's node becomes the check for null. Each likely receiver has a guard, its method and a jump. */
static bool inline_guarded(Builder *builder, Node *node, const Method *declared, SlotSet references) {
    Receiver receivers[COMPILE_MOST_RECEIVERS];
    uint32_t count = builder->options->predict(builder->options->context, node->activation->method, declared,
                                               builder->made, receivers);
    const Node call = *node;
    Node *guard = NULL;
    for (const Receiver *receiver = receivers; receiver < receivers + count; receiver++) {
        if (!may_inline(builder, &call, receiver->method, NODES_PER_GUARD))
            continue;
        if (guard != NULL)
            guard->target = builder->graph->end;
        guard = graph_append(builder, &call);
        guard->opcode = OP_INSTANCE_OF;
        guard->flags = NODE_GUARD;
        guard->as.type_test.type = (int32_t)linkage_encode(receiver->class);
        guard->as.type_test.object = call.as.call.arguments;
        guard->uses = call.uses;
        Node *entering = graph_append(builder, &call);
        *entering = call;
        if (!inline_call(builder, entering, receiver->method, references))
            return false;
        Node *jump = graph_append(builder, &call);
        jump->opcode = OP_JUMP;
        jump->as.branch.target = (int32_t)entering[1].activation->resume;
    }
    if (guard != NULL) {
        /* A cast may move to this node. */
        guard->target = graph_append(builder, &call);
        guard->target->opcode = OP_SKIP;
        Node *fallback = graph_append(builder, &call);
        *fallback = call;
        fallback->flags |= NODE_FALLBACK;
        builder->graph->has_guards = true;
        node->opcode = OP_NULL_CHECK;
        node->as.single.value = call.as.call.arguments;
        node->flags = 0;
        node->defines = 0;
    }
    return true;
}

/* Such code is left to the interpreter. */
static bool leads_to_throw(const Node *call) {
    const uint8_t *at = node_instruction(call);
    for (uint32_t left = LONGEST_WAY_TO_THROW; left > 0; left--) {
        at += instruction_length(at);
        Opcode opcode = instruction_opcode(at);
        if (opcode_in(opcode, OPS_JUMP) || instruction_info[opcode].traits & ENDS_FLOW)
            return opcode == OP_THROW;
    }
    return false;
}

bool inlining_try(Builder *builder, Node *call, const Method *callee, SlotSet references) {
    if (call->opcode == OP_INVOKE_NATIVE || leads_to_throw(call))
        return true;
    const Method *only =
        opcode_in(call->opcode, OPS_DISPATCHED_CALL)
            ? builder->options->only_target(builder->options->context, call->activation->method, callee)
            : NULL;
    if (only != NULL) {
        call->opcode = only->access & ACCESS_NATIVE ? OP_INVOKE_NATIVE : OP_INVOKE_DIRECT;
        call->as.call.method = (int32_t)linkage_encode(callee = only);
    }
    if (call->activation->depth == 0 &&
        (call->offset < builder->hot_start || call->offset >= builder->hot_end))
        return true;
    if (opcode_in(call->opcode, OPS_DISPATCHED_CALL))
        return inline_guarded(builder, call, callee, references);
    return !may_inline(builder, call, callee, 0) || inline_call(builder, call, callee, references);
}

/* The cast of a guarded call's receiver, if only the copying of arguments lies between the two. */
static Node *find_cast(const Graph *graph, Node *null_check) {
    int32_t base = null_check->as.single.value;
    int32_t receiver = base;
    SlotSet written = 0;
    for (Node *node = null_check; node > graph->nodes && node->flags == 0;) {
        node--;
        if (node->activation != null_check->activation || node->flags & NODE_EXITS)
            break;
        if (node->opcode == OP_CHECK_CAST)
            return node->as.cast.object == receiver && !slots_have(written, (uint32_t)receiver) ? node : NULL;
        if ((node->opcode != OP_MOVE && node->opcode != OP_CONST) || node->as.unary.result < base)
            break;
        if (node->as.unary.result == receiver)
            receiver = node->opcode == OP_MOVE ? node->as.unary.source : -1;
        written |= node->defines;
    }
    return NULL;
}

void inlining_move_casts(const Graph *graph) {
    bool has_handlers = code_handlers(graph->nodes->activation->method->code).remaining > 0;
    for (Node *first = graph->nodes + 1; first < graph->end; first++) {
        if (first->flags != NODE_GUARD || (has_handlers && first->activation->depth == 0))
            continue;
        Node *cast = find_cast(graph, first - 1);
        Node *node = first;
        while (cast != NULL && node->flags & NODE_GUARD &&
               class_is_subtype(linkage_decode((uint32_t)node->as.type_test.type),
                                linkage_decode((uint32_t)cast->as.cast.type)))
            node = node->target;
        if (node->flags == NODE_TARGET) {
            *node = *cast;
            node->flags = NODE_TARGET;
            cast->opcode = OP_SKIP;
        }
    }
}
