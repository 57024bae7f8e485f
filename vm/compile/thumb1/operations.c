/* Arithmetic in Thumb-1, where most instructions overwrite their first operand. */
#include "vm/compile/thumb1/parts.h"

static bool is_byte_either_way(uint32_t number) {
    return number <= THUMB1_LARGEST_NUMBER || -number <= THUMB1_LARGEST_NUMBER;
}

bool thumb1_takes_number(const Node *user, uint32_t index) {
    uint32_t number = (uint32_t)user->inputs[index]->value;
    switch (user->operation) {
    case IR_ADD:
        return index == 1 && is_byte_either_way(number);
    case IR_SUB:
        return index == 0 && number == 0;
    case IR_AND:
        return index == 1 && (thumb1_is_low_mask(number) || thumb1_is_low_mask(~number));
    case IR_XOR:
        return index == 1 && number == UINT32_MAX;
    case IR_SHL ... IR_SHR:
        return index == 1;
    case IR_WIDE_ADD:
    case IR_WIDE_SUB:
        return index == 2 && is_byte_either_way(number);
    case IR_SELECT:
        return index != 0 && number <= THUMB1_LARGEST_NUMBER;
    case IR_CHECK:
    case IR_IF:
        return user->operands == 4 ? index == 2 && number <= THUMB1_LARGEST_NUMBER
                                   : index == 1 && thumb1_compares_number(user, number);
    default:
        return false;
    }
}

/* Subtracting the negative of a number leaves the same carry as adding it, unless it is zero. */
static void sum(Thumb *code, bool subtracts, Register to, Register left, Register right, int32_t number) {
    if (right != NO_REGISTER)
        thumb1_sum(code, subtracts, to, left, right);
    else
        thumb1_sum_number(code, subtracts != (number < 0), to, left,
                          (uint8_t)(number < 0 ? -number : number));
}

static void extract(Thumb *code, Register to, Register from, uint32_t first, uint32_t count) {
    if (first == 0 && (count == 8 || count == 16))
        return thumb1_extend(code, count == 8 ? UXTB : UXTH, to, from);
    uint32_t above = 32 - first - count;
    if (above != 0)
        thumb1_shift(code, SHIFT_LSL, to, from, above);
    thumb1_shift(code, SHIFT_LSR, to, above != 0 ? to : from, 32 - count);
}

static void with_number(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    Register from = thumb1_use(emitter, node, 0), to = thumb1_define(emitter, node, 0, from);
    uint32_t number = (uint32_t)node->inputs[1]->value;
    if (node->operation == IR_ADD) {
        sum(code, false, to, from, NO_REGISTER, (int32_t)number);
    } else if (node->operation == IR_XOR) {
        thumb1_data(code, DATA_NOT, to, from);
    } else if (node->operation != IR_AND) {
        thumb1_shift(code, SHIFT_LSL + (node->operation - IR_SHL), to, from, number);
    } else if (number & 1) {
        extract(code, to, from, 0, 32 - (uint32_t)__builtin_clz(number));
    } else {
        thumb1_shift(code, SHIFT_LSR, to, from, (uint32_t)__builtin_ctz(number));
        thumb1_shift(code, SHIFT_LSL, to, to, (uint32_t)__builtin_ctz(number));
    }
}

/* Unless the order does not matter, `to` is not `right` alone. */
static void overwrite(Thumb *code, DataOperation operation, Register to, Register left, Register right) {
    if (to != right)
        thumb_move(code, to, left);
    thumb1_data(code, operation, to, to != right ? right : left);
}

static void with_registers(Emitter *emitter, Node *node) {
    static const uint8_t operations[] = {
        [IR_MUL] = DATA_MUL, [IR_AND] = DATA_AND,    [IR_OR] = DATA_ORR,
        [IR_XOR] = DATA_EOR, [IR_SHL] = DATA_LSL,    [IR_USHR] = DATA_LSR,
        [IR_SHR] = DATA_ASR, [IR_ROTATE] = DATA_ROR, [IR_AND_NOT] = DATA_BIC};
    Thumb *code = &emitter->code;
    Register left = thumb1_operand(emitter, node, 0), right = thumb1_use(emitter, node, 1);
    bool has_order = node->operation >= IR_SHL && left != right;
    bool is_left_dead = thumb1_can_spoil(emitter, node->inputs[0], left);
    Register to = thumb1_define(emitter, node, has_order ? 1U << right : 0, is_left_dead ? left : right);
    if (left == NO_REGISTER)
        thumb1_data(code, DATA_NEGATE, to, right);
    else if (node->operation == IR_ADD || node->operation == IR_SUB)
        thumb1_sum(code, node->operation == IR_SUB, to, left, right);
    else
        overwrite(code, operations[node->operation], to, left, right);
}

static bool is_high(const Node *value) {
    return value->holder != NO_REGISTER && value->holder >= R8;
}

/* ADD reads a high register in place. */
static void add_high(Emitter *emitter, Node *node) {
    uint32_t index = is_high(node->inputs[1]);
    Register high = node->inputs[index]->holder;
    const Node *other = node->inputs[!index];
    Register from = is_high(other) ? other->holder : thumb1_operand(emitter, node, !index);
    Register to = thumb1_define(emitter, node, 0, from);
    if (from == NO_REGISTER) {
        thumb_move(&emitter->code, to, high);
        return sum(&emitter->code, false, to, to, NO_REGISTER, other->value);
    }
    thumb_move(&emitter->code, to, from);
    thumb1_add_any(&emitter->code, to, high);
}

static void wide_sum(Emitter *emitter, Node *node) {
    bool subtracts = node->operation == IR_WIDE_SUB;
    Register words[4];
    for (uint32_t i = 0; i < 4; i++)
        words[i] = thumb1_operand(emitter, node, i);
    bool is_left_dead = thumb1_can_spoil(emitter, node->inputs[1], words[1]);
    Register low = thumb1_define(emitter, node, 1U << words[1] | 1U << words[3], words[0]);
    Register high = registers_define(emitter, node->next, LOW_REGISTERS & ~((uint32_t)subtracts << words[3]),
                                     words[is_left_dead ? 1 : 3]);
    sum(&emitter->code, subtracts, low, words[0], words[2], node->inputs[2]->value);
    overwrite(&emitter->code, subtracts ? DATA_SBC : DATA_ADC, high, words[1], words[3]);
}

void thumb1_operate(Emitter *emitter, Node *node) {
    switch (node->operation) {
    case IR_LOAD:
    case IR_STORE:
        return thumb1_access(emitter, node);
    case IR_SELECT:
        return thumb1_select(emitter, node);
    case IR_WIDE_ADD:
    case IR_WIDE_SUB:
        return wide_sum(emitter, node);
    case IR_EXTEND:
    case IR_BITS: {
        Register from = thumb1_use(emitter, node, 0), to = thumb1_define(emitter, node, 0, from);
        return node->operation == IR_BITS
                   ? extract(&emitter->code, to, from, (uint32_t)node->value, node->detail)
                   : thumb1_extend(&emitter->code, node->detail, to, from);
    }
    default:
        if (node->operation == IR_ADD && (is_high(node->inputs[0]) || is_high(node->inputs[1])))
            return add_high(emitter, node);
        return node_is_number(node->inputs[1]) && thumb1_takes_number(node, 1)
                   ? with_number(emitter, node)
                   : with_registers(emitter, node);
    }
}
