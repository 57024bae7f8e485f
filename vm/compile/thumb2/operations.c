/* Arithmetic, comparisons, loads and stores in Thumb-2. */
#include "vm/compile/thumb2/parts.h"

enum { LOWEST_OFFSET = -255, HIGHEST_OFFSET = 4095, HIGHEST_FLOAT_OFFSET = 1020 };

/* What combines the operand at this index with the one before it in its word. */
static Alu alu_of(const Node *node, uint32_t index) {
    switch (node->operation) {
    case IR_ADD:
        return ALU_ADD;
    case IR_SUB:
        return index == 0 ? ALU_RSB : ALU_SUB;
    case IR_REVERSE_SUB:
        return ALU_RSB;
    case IR_AND:
        return ALU_AND;
    case IR_AND_NOT:
        return ALU_BIC;
    case IR_OR:
        return ALU_ORR;
    case IR_XOR:
        return ALU_EOR;
    case IR_WIDE_ADD:
        return index == 2 ? ALU_ADD | SET_FLAGS : ALU_ADC;
    case IR_WIDE_SUB:
        return index == 2 ? ALU_SUB | SET_FLAGS : ALU_SBC;
    default:
        return (node->flags & NODE_TESTS_BITS ? ALU_AND : index == 3 ? ALU_SBC : ALU_SUB) | SET_FLAGS;
    }
}

bool thumb2_takes_number(const Node *user, uint32_t index) {
    Thumb none = {0};
    uint32_t number = (uint32_t)user->inputs[index]->value;
    Register to = R0;
    switch (user->operation) {
    case IR_SHL ... IR_ROTATE:
        return index == 1;
    case IR_SELECT:
        if (index >= 2)
            return thumb2_constant(&none, R0, number);
        __attribute__((fallthrough));
    case IR_CHECK:
    case IR_IF:
        if (user->flags & NODE_FLOATING || index < (user->operation == IR_IF ? user->operands / 2U : 1))
            return false;
        to = index == 3 ? R0 : PC;
        break;
    case IR_WIDE_ADD:
    case IR_WIDE_SUB:
        if (index < 2)
            return false;
        break;
    case IR_SUB:
        if (index == 0)
            break;
        return false;
    case IR_ADD:
    case IR_AND ... IR_XOR:
        if (index == 1)
            break;
        return false;
    default:
        return false;
    }
    return thumb2_alu_immediate(&none, alu_of(user, index), to, R0, number);
}

/* NO_REGISTER for a number that the instruction takes. */
static Register operand(Emitter *emitter, const Node *node, uint32_t index) {
    return node_is_number(node->inputs[index]) && thumb2_takes_number(node, index)
               ? NO_REGISTER
               : thumb2_use(emitter, node, index);
}

static void combine(Thumb *code, const Node *node, uint32_t index, Register to, Register left,
                    Register right) {
    if (right == NO_REGISTER)
        thumb2_alu_immediate(code, alu_of(node, index), to, left, (uint32_t)node->inputs[index]->value);
    else
        thumb2_alu(code, alu_of(node, index), to, left, right, node->shift);
}

static uint32_t mask_of(Register holder) {
    return holder != NO_REGISTER ? 1U << holder : 0;
}

static Register define(Emitter *emitter, Node *node, Register preferred) {
    registers_release(emitter);
    return registers_define(emitter, node, CORE_REGISTERS, preferred);
}

static void binary(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    Register left = operand(emitter, node, 0), right = operand(emitter, node, 1);
    bool is_left_dead = left != NO_REGISTER && !liveness_outlasts(emitter, node->inputs[0]);
    Register to = define(emitter, node, is_left_dead ? left : right);
    int32_t number = right == NO_REGISTER ? node->inputs[1]->value : 0;
    if (node->operation >= IR_SHL && node->operation <= IR_ROTATE) {
        ShiftKind kind = SHIFT_LSL + (node->operation - IR_SHL);
        return right == NO_REGISTER ? thumb2_shift(code, kind, to, left, (uint32_t)number)
                                    : thumb2_shift_by(code, kind, to, left, right);
    }
    if (node->operation == IR_MUL)
        return thumb2_multiply(code, to, left, right, PC, false);
    if (node->operation == IR_DIV)
        return thumb2_divide(code, to, left, right);
    if (node->operation == IR_AND && (number == UINT8_MAX || number == UINT16_MAX))
        return thumb2_extend(code, number == UINT8_MAX ? UXTB : UXTH, to, left);
    if (left == NO_REGISTER)
        return combine(code, node, 0, to, right, left);
    combine(code, node, 1, to, left, right);
}

static void move_operand(Thumb *code, Register to, Register from, const Node *value) {
    if (from == NO_REGISTER)
        thumb2_constant(code, to, (uint32_t)value->value);
    else
        thumb_move(code, to, from);
}

static void select(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    Register left = operand(emitter, node, 0), right = operand(emitter, node, 1);
    Register if_so = operand(emitter, node, 2), if_not = operand(emitter, node, 3);
    Register to =
        define(emitter, node,
               if_not != NO_REGISTER && !liveness_outlasts(emitter, node->inputs[3]) ? if_not : if_so);
    combine(code, node, 1, PC, left, right);
    if (to == if_so && to == if_not)
        return;
    thumb2_if(code, node->detail ^ (to == if_so), to != if_so && to != if_not);
    move_operand(code, to, if_so, node->inputs[2]);
    move_operand(code, to, if_not, node->inputs[3]);
}

static void wide_sum(Emitter *emitter, Node *node) {
    Register words[4];
    for (uint32_t i = 0; i < 4; i++)
        words[i] = operand(emitter, node, i);
    registers_release(emitter);
    Register low =
        registers_define(emitter, node, CORE_REGISTERS & ~(mask_of(words[1]) | mask_of(words[3])), words[0]);
    Register high = registers_define(emitter, node->next, CORE_REGISTERS, words[1]);
    combine(&emitter->code, node, 2, low, words[0], words[2]);
    combine(&emitter->code, node, 3, high, words[1], words[3]);
}

static void wide_product(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    Register left = thumb2_use(emitter, node, 0), right = thumb2_use(emitter, node, 1);
    if (node_high(node) == NULL)
        return thumb2_multiply(code, define(emitter, node, left), left, right, PC, false);
    bool adds = node->count == 4;
    Register added_low = adds ? thumb2_use(emitter, node, 2) : NO_REGISTER;
    Register added_high = adds ? thumb2_use(emitter, node, 3) : NO_REGISTER;
    uint32_t among = CORE_REGISTERS & ~(adds ? 1U << left | 1U << right : 0);
    registers_release(emitter);
    Register low = registers_define(emitter, node,
                                    among & ~(added_high != added_low ? mask_of(added_high) : 0), added_low);
    Register high = registers_define(emitter, node->next, among, added_high);
    if (adds) {
        thumb_move(code, low, added_low);
        thumb_move(code, high, added_high);
    }
    thumb2_multiply_long(code, node->detail, adds, low, high, left, right);
}

static void access(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    bool is_store = node->operation == IR_STORE;
    Node *value = is_store ? node->inputs[node->operands - 1] : node;
    Register base = thumb2_use(emitter, node, 0);
    Register index = node->operands - is_store == 2 ? thumb2_use(emitter, node, 1) : NO_REGISTER;
    int32_t offset = node->value;
    bool is_floating = is_store && value->holder != NO_REGISTER ? MAY_HAVE_FLOAT_UNIT && value->holder >= S0
                                                                : value->flags & NODE_FLOATING;
    is_floating &= index == NO_REGISTER && thumb_transfer_scale(node->detail) == 2 &&
                   (uint32_t)offset <= HIGHEST_FLOAT_OFFSET;
    uint32_t among = is_floating ? FLOAT_REGISTERS : CORE_REGISTERS;
    if (!is_store)
        registers_release(emitter);
    Register holder = is_store ? registers_use(emitter, value, among)
                               : registers_define(emitter, value, among, NO_REGISTER);
    if (is_floating)
        return thumb2_float_transfer(code, !is_store, holder - S0, base, (uint32_t)offset);
    if (offset < LOWEST_OFFSET || offset > HIGHEST_OFFSET) {
        thumb2_alu_immediate(code, ALU_ADD, emit_scratch(emitter), base,
                             (uint32_t)offset & ~(uint32_t)HIGHEST_OFFSET);
        base = LR;
        offset &= HIGHEST_OFFSET;
    }
    if (index != NO_REGISTER)
        thumb2_transfer_indexed(code, node->detail, holder, base, index, node->shift);
    else
        thumb2_transfer(code, node->detail, holder, base, offset);
}

void thumb2_operate(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    switch (node->operation) {
    case IR_LOAD:
    case IR_STORE:
        return access(emitter, node);
    case IR_SELECT:
        return select(emitter, node);
    case IR_WIDE_ADD:
    case IR_WIDE_SUB:
        return wide_sum(emitter, node);
    case IR_WIDE_MUL:
        return wide_product(emitter, node);
    case IR_FLOAT:
        if (MAY_HAVE_FLOAT_UNIT)
            thumb2_operate_on_floats(emitter, node);
        return;
    case IR_DOUBLE:
        if (OPTION(emitter->graph->options, has_double_unit))
            thumb2_operate_on_doubles(emitter, node);
        return;
    case IR_EXTEND:
    case IR_BITS: {
        Register from = thumb2_use(emitter, node, 0), to = define(emitter, node, from);
        return node->operation == IR_BITS
                   ? thumb2_extract(code, to, from, (uint32_t)node->value, node->detail)
                   : thumb2_extend(code, node->detail, to, from);
    }
    case IR_MUL_ADD:
    case IR_MUL_SUB: {
        Register left = thumb2_use(emitter, node, 0), right = thumb2_use(emitter, node, 1),
                 addend = thumb2_use(emitter, node, 2);
        return thumb2_multiply(code, define(emitter, node, addend), left, right, addend,
                               node->operation == IR_MUL_SUB);
    }
    default:
        return binary(emitter, node);
    }
}

Test thumb2_compare(Emitter *emitter, const Node *node) {
    Test test = {node->detail, NO_REGISTER};
    if (node->flags & NODE_FLOATING) {
        thumb2_compare_reals(emitter, node);
        return test;
    }
    Register words[4] = {0};
    for (uint32_t i = 0; i < node->operands; i++)
        words[i] = operand(emitter, node, i);
    if (node->operands == 4) {
        combine(&emitter->code, node, 2, PC, words[0], words[2]);
        combine(&emitter->code, node, 3, emit_scratch(emitter), words[1], words[3]);
    } else if (test.condition <= NE && node_is(node->inputs[1], 0) && !(node->flags & NODE_TESTS_BITS)) {
        test.tested = words[0];
    } else {
        combine(&emitter->code, node, 1, PC, words[0], words[1]);
    }
    return test;
}
