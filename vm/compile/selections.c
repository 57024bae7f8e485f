/* Conditional jumps and switches. */
#include "vm/compile/compiler.h"
#include "vm/model/code/code.h"

enum { LONGEST_LINEAR_SEARCH = 4 };

/* In cases. Waiting literals stay within reach across such a table. */
enum { SHORT_TABLE = 32 };

ThumbCondition selections_condition(Opcode opcode) {
    static const uint8_t conditions[] = {[TEST_EQ] = EQ, [TEST_NE] = NE, [TEST_LT] = LT, [TEST_GE] = GE};
    return conditions[opcode_test(opcode_in(opcode, OPS_INT_BRANCH) ? OPS_INT_BRANCH : OPS_LONG_BRANCH,
                                  opcode)];
}

void selections_jump(Compiler *compiler, Node *target) {
    if (target > compiler->node && shortcuts_is_next(compiler, target)) {
        compiler->node = target - 1;
        return;
    }
    if (target->state == NULL)
        registers_place_constants(compiler, target->live);
    edges_jump(compiler, ALWAYS, target);
    compiler->reachable = false;
}

static ThumbCondition compare_ints(Compiler *compiler, ThumbCondition condition, Operand left,
                                   Operand right) {
    bool is_swapped = left.is_constant;
    Register first = registers_use(compiler, is_swapped ? right.value : left.value);
    integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, first,
                 registers_fetch(compiler, is_swapped ? left : right));
    return !is_swapped || condition <= NE ? condition : condition == LT ? GT : LE;
}

/* Jumps to `target` if the condition holds, and leaves the facts as they are if it does not. */
static void jump_on_ints(Compiler *compiler, ThumbCondition condition, Operand left, Operand right,
                         Node *target) {
    registers_place_constants(compiler, target->live);
    bool tests_zero = condition <= NE && right.is_constant && right.value == 0 &&
                      assembler_is_near(compiler, target) && registers_use(compiler, left.value) < R8;
    ThumbCondition holds = tests_zero ? condition : compare_ints(compiler, condition, left, right);
    compiler->tested = tests_zero ? fact_at(compiler, left.value)->place : NO_REGISTER;
    Fact unused = fact_unknown;
    Fact *first = left.is_constant ? &unused : fact_at(compiler, left.value);
    Fact *second = right.is_constant ? &unused : fact_at(compiler, right.value);
    /* The jump takes along what the condition shows. The way on gets the old facts back, but in the places
     * where the jump has left the values. */
    Fact before[] = {*first, *second};
    facts_assume(compiler, condition, left, right);
    edges_jump(compiler, holds, target);
    compiler->tested = NO_REGISTER;
    before[0].place = first->place;
    before[1].place = second->place;
    *first = before[0];
    *second = before[1];
    facts_assume(compiler, condition ^ 1, left, right);
    /* A loop over an array begins so, and its counter is still a constant. */
    if (condition == GE && left.is_constant && left.value < LONGEST_ARRAY && second->length_of != NO_SLOT)
        facts_note_array(compiler, second->length_of, left.value + 1);
}

/* A test for a negative value and the next for too large a one, with one target, are one unsigned test. */
static bool checks_range(Compiler *compiler, Node *outside) {
    Node *node = compiler->node;
    Node *next = node + 1;
    int32_t slot = node->as.branch.left;
    if (node->opcode != OP_IF_LT || !(node->flags & NODE_CONSTANT) || node->as.branch.right != 0 ||
        next->opcode != OP_IF_GE || next->flags & ~(NODE_CONSTANT | NODE_FAR) ||
        next->as.branch.left != slot || next->target != node->target || outside <= next ||
        fact_at(compiler, slot)->low >= 0 || fact_is_constant(fact_at(compiler, slot)))
        return false;
    Operand limit = next->flags & NODE_CONSTANT ? (Operand){next->as.branch.right, true, NO_REGISTER}
                                                : operand_of_slot(compiler, next->as.branch.right);
    if (fact_of(compiler, limit).low < 0)
        return false;
    Operand value = operand_of_slot(compiler, slot);
    registers_place_constants(compiler, outside->live);
    compare_ints(compiler, GE, value, limit);
    edges_jump(compiler, HS, outside);
    facts_assume(compiler, GE, value, (Operand){0, true, NO_REGISTER});
    facts_assume(compiler, LT, value, limit);
    compiler->node = next;
    return true;
}

void selections_branch(Compiler *compiler) {
    Node *node = compiler->node;
    Node *taken = shortcuts_follow(compiler, node->target);
    if (node->opcode == OP_JUMP)
        return selections_jump(compiler, taken);
    if (checks_range(compiler, taken))
        return;
    Node *other = shortcuts_follow(compiler, node + 1);
    ThumbCondition condition = selections_condition(node->opcode);
    if (taken > node && other > taken && shortcuts_is_next(compiler, taken)) {
        Node *next = taken;
        taken = other;
        other = next;
        condition ^= 1;
    }
    if (opcode_in(node->opcode, OPS_LONG_BRANCH)) {
        registers_place_constants(compiler, taken->live);
        longs_compare(compiler, node->as.branch.left, node->as.branch.right, condition <= NE);
        edges_jump(compiler, condition, taken);
        return selections_jump(compiler, other);
    }
    Operand left = operand_of(compiler, OPERAND_INDEX(branch.left), false);
    Operand right = operand_of(compiler, OPERAND_INDEX(branch.right), true);
    int32_t verdict = facts_decide(compiler, condition, left, right);
    if (verdict >= 0)
        facts_assume(compiler, verdict ? condition : condition ^ 1, left, right);
    else
        jump_on_ints(compiler, condition, left, right, taken);
    selections_jump(compiler, verdict == 1 ? taken : other);
}

static void jump_to_case(Compiler *compiler, ThumbCondition condition, uint32_t which) {
    edges_jump(compiler, condition, node_target(&compiler->graph, compiler->node, which));
    compiler->reachable = condition != ALWAYS;
    assembler_place_literals(compiler, false);
}

static void patch_branch(const Compiler *compiler, uint32_t at, ThumbCondition condition, uint32_t target) {
    thumb_branch(&(Thumb){compiler->hot.bytes, at, compiler->hot.capacity}, condition,
                 (int32_t)(target - at));
}

/* Cases count from 1. Each entry of the table leads to the moves that its target needs, and on to there. */
static void select_by_table(Compiler *compiler, Register key, uint32_t count) {
    Thumb *code = compiler->code;
    const Node *node = compiler->node;
    integers_alu(compiler, ALU_SUB, R12, key, (Operand){node->as.table.lowest, true, NO_REGISTER});
    integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, R12, (Operand){(int32_t)count, true, NO_REGISTER});
    jump_to_case(compiler, HS, 0);
    assembler_place_literals(compiler, count > SHORT_TABLE);
    thumb_table_branch(code, R12);
    uint32_t table = code->size;
    code->size += 2 * count;
    assembler_mark_data(compiler, 2 * count);
    for (uint32_t which = 1, moves = 0; which <= count; which++) {
        if (which == 1 ||
            node_target(&compiler->graph, node, which) != node_target(&compiler->graph, node, which - 1)) {
            moves = code->size;
            jump_to_case(compiler, ALWAYS, which);
        }
        compiler->failed |= (moves - table) / 2 > UINT16_MAX;
        thumb_half(&(Thumb){code->bytes, table + 2 * (which - 1), code->capacity}, (moves - table) / 2);
    }
}

static void compare_with_case(Compiler *compiler, Register key, uint32_t which) {
    int32_t value = (int32_t)code_u32(node_instruction(compiler->node) + layout_lookup_key(which));
    integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, key, (Operand){value, true, NO_REGISTER});
}

static void select_by_search(Compiler *compiler, Register key, uint32_t first, uint32_t end) {
    while (end - first > LONGEST_LINEAR_SEARCH) {
        uint32_t middle = (first + end) / 2;
        compare_with_case(compiler, key, middle);
        uint32_t upper_half = compiler->code->size;
        compiler->code->size += 4;
        select_by_search(compiler, key, first, middle);
        patch_branch(compiler, upper_half, GE, compiler->code->size);
        first = middle;
    }
    for (; first < end; first++) {
        compare_with_case(compiler, key, first);
        jump_to_case(compiler, EQ, first);
    }
    jump_to_case(compiler, ALWAYS, 0);
}

void selections_switch(Compiler *compiler) {
    const Node *node = compiler->node;
    registers_place_constants(compiler, node->live_after);
    Register key = registers_use(compiler, node->as.lookup.key);
    if (node->opcode == OP_SWITCH_TABLE)
        select_by_table(compiler, key, (uint32_t)node->as.lookup.count);
    else
        select_by_search(compiler, key, 1, (uint32_t)node->as.lookup.count + 1);
    compiler->reachable = false;
}
