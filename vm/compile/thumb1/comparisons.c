/* Comparisons in Thumb-1, and choosing by one. */
#include "vm/compile/thumb1/parts.h"

bool thumb1_compares_number(const Node *user, uint32_t number) {
    if (user->flags & NODE_TESTS_BITS)
        return thumb1_is_low_mask(number) || thumb1_is_low_mask(~number) ||
               (number != 0 && (number & (number - 1)) == 0);
    return number <= THUMB1_LARGEST_NUMBER || -number <= THUMB1_LARGEST_SHORT_NUMBER;
}

/* For a result that only sets the flags: the operand's own register, if nothing reads that again. */
static Register scratch_for(Emitter *emitter, const Node *node, uint32_t index, Register holder) {
    const Node *value = node->inputs[index];
    bool is_needed = liveness_outlasts(emitter, value) || value->block == NULL;
    for (uint32_t i = 0; i < node->count; i++)
        is_needed |= i != index && node->inputs[i] == value;
    return is_needed && holder == value->holder ? registers_temporary(emitter, LOW_REGISTERS) : holder;
}

/* A shift drops the other bits, or makes a single one the sign. */
static Condition test_bits(Emitter *emitter, const Node *node, Register left) {
    uint32_t mask = (uint32_t)node->inputs[1]->value;
    Register scratch = scratch_for(emitter, node, 0, left);
    if (thumb1_is_low_mask(~mask)) {
        thumb1_shift(&emitter->code, SHIFT_LSR, scratch, left, (uint32_t)__builtin_ctz(mask));
        return node->detail;
    }
    thumb1_shift(&emitter->code, SHIFT_LSL, scratch, left, (uint32_t)__builtin_clz(mask));
    return mask & 1 ? node->detail : node->detail == EQ ? PL : MI;
}

/* No branch leads into a piece, so its last instruction has just run. */
static bool has_flags_of(const Emitter *emitter, Register holder) {
    const Thumb *code = &emitter->code;
    return code->size > emitter->piece_start && code->size <= code->capacity &&
           thumb1_sets_flags_by(*(const uint16_t *)(code->bytes + code->size - 2), holder);
}

static Condition compare_with_number(Emitter *emitter, const Node *node, Register left) {
    int32_t number = node->inputs[1]->value;
    Condition condition = node->detail;
    if (node->flags & NODE_TESTS_BITS)
        return test_bits(emitter, node, left);
    if (number == 0 && (condition <= NE || condition == LT || condition == GE) && has_flags_of(emitter, left))
        return condition == LT ? MI : condition == GE ? PL : condition;
    if (number >= 0)
        thumb1_compare_number(&emitter->code, left, (uint8_t)number);
    else
        thumb1_sum_number(&emitter->code, false, scratch_for(emitter, node, 0, left), left, (uint8_t)-number);
    return condition;
}

static void compare_longs(Emitter *emitter, const Node *node) {
    Register words[4];
    for (uint32_t i = 0; i < 4; i++)
        words[i] = thumb1_operand(emitter, node, i);
    Register scratch = scratch_for(emitter, node, 1, words[1]);
    thumb_move(&emitter->code, scratch, words[1]);
    if (words[2] == NO_REGISTER)
        thumb1_compare_number(&emitter->code, words[0], (uint8_t)node->inputs[2]->value);
    else
        thumb1_compare(&emitter->code, words[0], words[2]);
    thumb1_data(&emitter->code, DATA_SBC, scratch, words[3]);
}

Test thumb1_test(Emitter *emitter, const Node *node) {
    Test test = {node->detail, NO_REGISTER};
    if (node->operands == 4) {
        compare_longs(emitter, node);
        return test;
    }
    if (node_is_number(node->inputs[1]) && thumb1_takes_number(node, 1)) {
        test.condition = compare_with_number(emitter, node, thumb1_use(emitter, node, 0));
        return test;
    }
    uint32_t among = node->flags & NODE_TESTS_BITS ? LOW_REGISTERS : CORE_REGISTERS;
    Register left = registers_use(emitter, node->inputs[0], among);
    Register right = registers_use(emitter, node->inputs[1], among);
    if (node->flags & NODE_TESTS_BITS)
        thumb1_data(&emitter->code, DATA_TEST, left, right);
    else
        thumb1_compare(&emitter->code, left, right);
    return test;
}

static void move_operand(Thumb *code, Register to, Register from, const Node *value) {
    if (from == NO_REGISTER)
        thumb1_number(code, to, (uint8_t)value->value);
    else
        thumb_move(code, to, from);
}

/* The result starts as one of the two, and a branch skips the one instruction that makes it the other. */
void thumb1_select(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    Register words[4];
    for (uint32_t i = 0; i < 4; i++)
        words[i] = thumb1_operand(emitter, node, i);
    /* Loading a number spoils the flags, so that has to come before the comparison. */
    bool are_numbers = words[2] == NO_REGISTER && words[3] == NO_REGISTER;
    bool is_last_dead = thumb1_can_spoil(emitter, node->inputs[3], words[3]);
    Register to = thumb1_define(emitter, node, are_numbers ? 1U << words[0] | thumb1_mask(words[1]) : 0,
                                words[2 + is_last_dead]);
    uint32_t first = to == words[2] || words[3] == NO_REGISTER ? 2 : 3, second = first ^ 1;
    if (are_numbers)
        move_operand(code, to, NO_REGISTER, node->inputs[first]);
    if (words[1] == NO_REGISTER)
        thumb1_compare_number(code, words[0], (uint8_t)node->inputs[1]->value);
    else
        thumb1_compare(code, words[0], words[1]);
    if (!are_numbers)
        thumb_move(code, to, words[first]);
    if (to == words[second])
        return;
    thumb_branch_short(code, node->detail ^ (first == 3), 4);
    move_operand(code, to, words[second], node->inputs[second]);
    /* For has_flags_of, since the branch leads here. */
    if (words[second] == NO_REGISTER)
        pieces_end(emitter, PIECE_PLAIN);
}
