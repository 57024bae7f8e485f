/* Decodes register code into nodes, inlining as it goes. */
#include "vm/compile/builder.h"
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"
#include "vm/model/code/variants.h"
#include "vm/model/descriptor.h"

enum { LONGEST_METHOD = 12000 }; /* In bytes of register code. */

enum { INLINING_ALLOWANCE = 48 }; /* In nodes. */

SlotSet graph_map_slots(const uint8_t *map, uint32_t base) {
    SlotSet slots = 0;
    for (; map != NULL && base < COMPILED_MAX_SLOTS; base += CODE_MAP_SLOTS_PER_BYTE) {
        slots |= (SlotSet)(*map & 0x7F) << base;
        map = *map & 0x80 ? map + 1 : NULL;
    }
    return slots;
}

Shape graph_measure(const uint8_t *code) {
    Shape shape = {.loops_start = UINT32_MAX};
    const uint8_t *run = code;
    bool run_calls = false;
    for (const uint8_t *at = code, *end = code + code_length(code), *next; at < end; at = next) {
        uint8_t opcode = instruction_opcode(at);
        next = at + instruction_length(at);
        /* A pair becomes two moves, a step an addition and a branch, and a return two moves and a jump. */
        bool splits = opcode_in(opcode, OPS_NUMBER_COPY) || opcode_in(opcode, OPS_STEP);
        /* Linking may turn a call into a shorter one and a SKIP. */
        shape.nodes += opcode_in(opcode, OPS_RETURN) ? 3 : splits || opcode == OP_LINK ? 2 : 1;
        run_calls |= opcode_in(opcode, OPS_CALL) || opcode == OP_LINK;
        bool jumps = opcode_in(opcode, OPS_JUMP);
        if (!jumps && !(instruction_info[opcode].traits & ENDS_FLOW))
            continue;
        bool is_near = opcode_in(opcode, OPS_NEAR_JUMP);
        shape.has_loop_or_switch |= jumps && !is_near;
        if (is_near && (int16_t)code_u16(next - OPERAND_SIZE_j) <= 0) {
            uint32_t top = (uint32_t)(at - code + (int16_t)code_u16(next - OPERAND_SIZE_j));
            shape.loops_start = top < shape.loops_start ? top : shape.loops_start;
            shape.loops_end = (uint32_t)(next - code);
            shape.has_loop_or_switch = true;
        }
        if (opcode != OP_THROW) {
            shape.bytes += (uint32_t)(next - run);
            shape.has_calls |= run_calls;
        }
        run = next;
        run_calls = false;
    }
    return shape;
}

static void set_move(Node *node, int32_t to, int32_t from, bool is_constant) {
    node->opcode = is_constant ? OP_CONST : OP_MOVE;
    node->as.unary.result = to;
    node->as.unary.source = from;
    node->defines = slot_bit((uint32_t)to);
    node->uses = is_constant ? 0 : slot_bit((uint32_t)from);
}

/* The translator never makes a pair whose words trade places. */
static void set_two_moves(Builder *builder, Node *node, int32_t to, int32_t low, int32_t high,
                          bool is_constant) {
    bool is_high_first = !is_constant && high == to;
    set_move(node, to + is_high_first, is_high_first ? high : low, is_constant);
    set_move(graph_append(builder, node), to + !is_high_first, is_high_first ? low : high, is_constant);
}

/* Until all is decoded, a jump's `target` is an offset. */
static void read_operands(Node *node, const uint8_t *at) {
    const char *format = instruction_info[node->opcode].format;
    at++;
    for (uint32_t i = 0; format[i] != '\0'; i++) {
        char letter = format[i];
        if (letter == 's' || letter == 'd') {
            uint32_t slot = node->activation->base + *at++;
            *(letter == 's' ? &node->uses : &node->defines) |= slot_bit(slot);
            node->operands[i] = (int32_t)slot;
            continue;
        }
        uint32_t size = instruction_operand_size(letter);
        int32_t value = size == 1 ? *at : size == 2 ? code_u16(at) : (int32_t)code_u32(at);
        at += size;
        if (letter == 'b')
            value = (int8_t)value;
        else if (letter == 'h' || letter == 'j')
            value = (int16_t)value;
        if (letter == 'j' || letter == 'J')
            value += node->offset;
        bool is_used = letter == 'S' || letter == 'u';
        if (is_used || letter == 'D' || letter == 'a') {
            value += (int32_t)node->activation->base;
            SlotSet slots =
                letter == 'a' ? 0 : slot_run((uint32_t)value, letter == 'S' || letter == 'D' ? 2 : 1);
            *(is_used ? &node->uses : &node->defines) |= slots;
        }
        node->operands[i] = value;
    }
}

static void set_call_shape(Node *node, uint32_t arguments, uint32_t results) {
    node->argument_slots = (int32_t)arguments;
    node->result_slots = (int32_t)results;
    node->uses |= slot_run((uint32_t)node->as.call.arguments, arguments);
    node->defines = slot_run((uint32_t)node->as.call.arguments, results);
}

static void simplify(Builder *builder, Node *node) {
    Operands *operands = &node->as;
    switch (node->opcode) {
    case OP_MOVE_TWO:
        return set_two_moves(builder, node, operands->pair.result, operands->pair.low, operands->pair.high,
                             false);
    case OP_MOVE_LONG:
        return set_two_moves(builder, node, operands->unary.result, operands->unary.source,
                             operands->unary.source + 1, false);
    case ANY_OF(OPS_INT_CONSTANT):
        node->opcode = OP_CONST;
        return;
    case OP_CONST_LONG_BYTE:
        return set_two_moves(builder, node, operands->unary.result, operands->unary.source,
                             operands->unary.source >> 31, true);
    case OP_CONST_LONG:
        return set_two_moves(builder, node, operands->pair.result, operands->pair.low, operands->pair.high,
                             true);
    case ANY_OF(OPS_CONSTANT_OPERATION):
        node->opcode = opcode_without_constant(node->opcode);
        break;
    case ANY_OF(OPS_ZERO_BRANCH):
        node->opcode = opcode_branch(OPS_INT_BRANCH, opcode_test(OPS_ZERO_BRANCH, node->opcode));
        operands->branch.target = operands->zero_branch.target;
        operands->branch.right = 0;
        break;
    case ANY_OF(OPS_CONSTANT_BRANCH):
        node->opcode = opcode_branch(OPS_INT_BRANCH, opcode_test(OPS_CONSTANT_BRANCH, node->opcode));
        break;
    case ANY_OF(OPS_STEP): {
        Node *branch = graph_append(builder, node);
        *branch = *node;
        branch->opcode = OP_IF_LT;
        branch->flags = node->opcode == OP_STEP_IF_LT_CONST ? NODE_CONSTANT : 0;
        int32_t counter = operands->branch.left;
        node->opcode = OP_ADD;
        node->uses = node->defines = slot_bit((uint32_t)counter);
        operands->binary.result = operands->binary.left = counter;
        operands->binary.right = 1;
        break;
    }
    case OP_JUMP:
    case OP_JUMP_FAR:
        node->opcode = OP_JUMP;
        operands->branch.target = operands->jump.target;
        return;
    case OP_STORE_BYTE_CONST:
    case OP_RETURN_CONST:
        break;
    default:
        return;
    }
    node->flags |= NODE_CONSTANT;
}

/* An inlined method's return stores the result, and jumps to the end of its code. */
static void return_to_caller(Builder *builder, Node *node, uint32_t length) {
    int32_t base = (int32_t)node->activation->base;
    int32_t value = node->as.single.value;
    uint8_t opcode = node->opcode;
    if (opcode == OP_RETURN_LONG)
        set_two_moves(builder, node, base, value, value + 1, false);
    else if (opcode != OP_RETURN_VOID)
        set_move(node, base, value, opcode == OP_RETURN_CONST);
    for (Node *move = node; move < builder->graph->end; move++)
        move->flags = NODE_RESULT;
    Node *jump = opcode == OP_RETURN_VOID ? node : graph_append(builder, node);
    bool is_last = node->offset + instruction_length(node_instruction(node)) == length;
    jump->opcode = is_last ? OP_SKIP : OP_JUMP;
    jump->as.branch.target = (int32_t)length;
}

/* The interpreter links and runs these. Their operands still matter, for what must be in the frame by then.
 */
static void leave_unlinked(Node *node, const uint8_t *at) {
    const ClassFile *file = &class_loaded(node->activation->method->owner)->file;
    uint32_t slot = (uint32_t)node->as.field.value;
    node->flags = NODE_EXITS;
    if (*at != OP_LINK) {
        uint32_t slots =
            descriptor_slots(classfile_reference(file, OPERAND_OF(at, LINK, constant)).descriptor.bytes[0]);
        *(*at == OP_LINK_PUT ? &node->uses : &node->defines) |= slot_run(slot, slots);
        return;
    }
    if (node->opcode == OP_NEW_MULTI_ARRAY) {
        set_call_shape(node, (uint32_t)node->as.nested_creation.dimensions, 1);
    } else if (opcode_in(node->opcode, OPS_CALL)) {
        Text descriptor = classfile_reference(file, OPERAND_OF(at, LINK, constant)).descriptor;
        bool is_constant = descriptor.bytes[0] != '(';
        set_call_shape(
            node,
            is_constant ? 0 : descriptor_argument_slots(descriptor) + (node->opcode != OP_INVOKE_STATIC),
            descriptor_slots((is_constant ? descriptor : descriptor_result(descriptor)).bytes[0]));
    }
    node->opcode = OP_LINK;
}

static bool decode(Builder *builder, Node *node, const uint8_t *at, SiteCursor *sites) {
    const Activation *activation = node->activation;
    if (opcode_in(*at, OPS_UNLINKED) && builder->options->link != NULL)
        builder->options->link(activation->method, (uint8_t *)at);
    node->opcode = *at == OP_LINK ? OPERAND_OF(at, LINK, linked) : instruction_opcode(at);
    read_operands(node, at);
    SlotSet references = 0;
    if ((instruction_info[instruction_opcode(at)].traits & SAFEPOINT) == SAFEPOINT)
        references = graph_map_slots(code_site_from(sites, node->offset).map, activation->base);
    node->uses |= references;
    if (opcode_in(*at, OPS_UNLINKED)) {
        leave_unlinked(node, at);
    } else if (opcode_in(node->opcode, OPS_CALL)) {
        const Method *callee = linkage_decode((uint32_t)node->as.call.method);
        MethodShape shape = method_shape(callee);
        set_call_shape(node, shape.arguments + !(callee->access & ACCESS_STATIC), shape.results);
        node->flags = NODE_CALLS;
        return inlining_try(builder, node, callee, references);
    } else if (node->opcode == OP_NEW) {
        builder->made = linkage_decode((uint32_t)node->as.creation.type);
    } else if (node->opcode == OP_NEW_MULTI_ARRAY) {
        set_call_shape(node, (uint32_t)node->as.nested_creation.dimensions, 1);
        node->flags = NODE_EXITS;
    } else if (opcode_in(node->opcode, OPS_RETURN) && activation->depth > 0) {
        return_to_caller(builder, node, code_length(activation->method->code));
    } else {
        simplify(builder, node);
    }
    return true;
}

bool graph_append_activation(Builder *builder, Activation *activation) {
    Graph *graph = builder->graph;
    const uint8_t *code = activation->method->code;
    uint32_t length = code_length(code);
    Node **by_offset = scratch_allocate((length + 1) * sizeof(Node *));
    if (by_offset == NULL)
        return false;
    uint32_t slots = activation->base + used_slots(activation->method);
    uint32_t stack_slots = slots + CALL_RECORD_SLOTS * (activation->depth + 1);
    graph->slot_count = slots > graph->slot_count ? slots : graph->slot_count;
    graph->stack_slots = stack_slots > graph->stack_slots ? stack_slots : graph->stack_slots;
    Node *first = graph->end;
    SiteCursor sites = code_sites(code);
    for (uint32_t offset = 0; offset < length; offset += instruction_length(code + offset)) {
        Node *node = by_offset[offset] = graph->end++;
        node->activation = activation;
        node->offset = (uint16_t)offset;
        if (!decode(builder, node, code + offset, &sites))
            return false;
    }
    by_offset[length] = graph->end;
    for (Node *node = first; node < graph->end; node++)
        if (node->activation == activation && opcode_in(node->opcode, OPS_NEAR_JUMP))
            node->target = by_offset[node->as.branch.target];
    graph->by_offset = by_offset;
    return true;
}

bool graph_build(Graph *graph, const Method *method, const CompileOptions *options) {
    if (used_slots(method) > COMPILED_MAX_SLOTS || code_length(method->code) > LONGEST_METHOD)
        return false;
    Shape shape = graph_measure(method->code);
    uint32_t allowance = (INLINING_ALLOWANCE + shape.nodes) * (shape.has_loop_or_switch ? 2 : 1);
    Builder builder = {graph, options, shape.has_calls ? allowance : 0, NULL, 0, UINT32_MAX};
    if (options->inlines_only_in_loops && shape.loops_end != 0) {
        builder.hot_start = shape.loops_start;
        builder.hot_end = shape.loops_end;
    }
    Activation *root = scratch_allocate(sizeof *root);
    /* One more node than needed, which ends any search for the next. */
    graph->nodes = graph->end =
        root != NULL ? scratch_allocate((shape.nodes + builder.spare_nodes + 1) * sizeof(Node)) : NULL;
    if (graph->nodes == NULL)
        return false;
    root->method = method;
    return graph_append_activation(&builder, root);
}

uint32_t node_target_count(const Node *node) {
    return node_is_switch(node) ? (uint32_t)node->as.lookup.count + 1 : node->target != NULL;
}

Node *node_target(const Graph *graph, const Node *node, uint32_t which) {
    if (!node_is_switch(node))
        return node->target;
    uint32_t at = layout_switch_jump(node->opcode, which);
    return graph->by_offset[node->offset + (int32_t)code_u32(node_instruction(node) + at)];
}
