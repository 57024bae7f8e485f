/* Jumps, switches and returns, and the shape of the stack at their targets. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/translate/bits.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

/* In the order of the bytecodes. Flipping the low bit negates one. */
typedef enum { EQUAL, NOT_EQUAL, LESS, GREATER_EQUAL, GREATER, LESS_EQUAL } Condition;

_Static_assert((int)EQUAL == TEST_EQ && (int)NOT_EQUAL == TEST_NE && (int)LESS == TEST_LT &&
                   (int)GREATER_EQUAL == TEST_GE,
               "the first four are those that branches test");

/* A slot is a reference at a block only if it is one on every way there. */
static void merge(Translator *translator, Block *target, const Operand *stack, uint32_t depth) {
    uint8_t *references = flow_stack_references(&translator->flow, target);
    bool is_first = !(target->flags & BLOCK_REACHED);
    bool changed = is_first;
    for (uint32_t i = 0; i < depth; i++) {
        if (is_first && stack[i].is_reference) {
            bits_add(references, i);
        } else if (!stack[i].is_reference && bits_has(references, i)) {
            bits_remove(references, i);
            changed = true;
        }
    }
    target->flags |= BLOCK_REACHED;
    target->depth = (uint16_t)depth;
    translator->unsettled |= changed && target <= translator->block;
}

/* The stack must be settled. */
static int32_t reach(Translator *translator, Block *target) {
    merge(translator, target, translator->stack, translator->depth);
    bool is_later = translator->is_draft && target > translator->block;
    return (int32_t)(is_later ? (uint32_t)(target - translator->flow.blocks) * LATER_BLOCK : target->offset);
}

static Block *target_block(const Translator *translator, uint32_t which) {
    return flow_block_at(&translator->flow,
                         bytecode_target(translator->flow.code.bytes, translator->at, which));
}

void branches_reach_handlers(Translator *translator) {
    for (uint32_t i = 0; i < translator->flow.code.handler_count; i++) {
        Block *handler = flow_handler(&translator->flow, i, translator->block);
        if (handler != NULL)
            merge(translator, handler, &(Operand){.is_reference = true}, 1);
    }
}

void branches_return(Translator *translator, uint8_t bytecode) {
    if (bytecode == BYTECODE_IRETURN)
        narrowing_apply(translator, descriptor_shape(method_descriptor(translator->method)).result);
    if (translator_is_synchronized(translator))
        emit(translator, OP_MONITOR_EXIT, (int32_t)translator->stack_base - 1, 0, 0);
    uint32_t slots = bytecode == BYTECODE_RETURN ? 0 : flow_type_slots((uint32_t)bytecode - BYTECODE_IRETURN);
    const Operand *result = operand_at(translator, slots);
    if (slots == 1 && result->is_constant && result->value == (int8_t)result->value)
        emit(translator, OP_RETURN_CONST, result->value, 0, 0);
    else
        operands_apply(translator,
                       instruction_of(slots == 0   ? OP_RETURN_VOID
                                      : slots == 1 ? OP_RETURN
                                                   : OP_RETURN_LONG,
                                      0),
                       false);
}

void branches_jump(Translator *translator, Block *target) {
    uint8_t first = translator->flow.code.bytes[target->start];
    bool is_next = target == translator->block + 1;
    if (first >= BYTECODE_IRETURN && first <= BYTECODE_RETURN && !translator_is_synchronized(translator) &&
        (!is_next || translator->depth > 0)) {
        branches_return(translator, first);
        return;
    }
    operands_settle(translator, translator->depth, 0);
    int32_t offset = reach(translator, target);
    if (!is_next)
        emit(translator, translator->far_jumps ? OP_JUMP_FAR : OP_JUMP, offset, 0, 0);
    translator->reachable = false;
}

static void emit_branch(Translator *translator, Opcode opcode, int32_t left, int32_t right, int32_t target) {
    bool tests_zero = opcode_in(opcode, OPS_ZERO_BRANCH);
    Instruction *step = emit_held(translator, OP_ADD_BYTE);
    if (translator->far_jumps) {
        /* Only JUMP_FAR reaches, so the opposite branch skips one. */
        emit(translator, opcode_opposite(opcode), left, right, 0);
        uint32_t length = instruction_length(&translator->held.opcode) + LENGTH_OF(JUMP_FAR);
        uint32_t jump = tests_zero ? OPERAND_INDEX(zero_branch.target) : OPERAND_INDEX(branch.target);
        translator->held.operands[jump] = (int32_t)(translator->code.size + length);
        emit(translator, OP_JUMP_FAR, target, 0, 0);
        translator->reachable = true;
    } else if (step != NULL && NAMED(step, binary.result) == left && NAMED(step, binary.left) == left &&
               NAMED(step, binary.right) == 1 &&
               (opcode == OP_IF_LT_CONST || (opcode == OP_IF_LT && right != left))) {
        uint8_t fused = opcode == OP_IF_LT ? OP_STEP_IF_LT : OP_STEP_IF_LT_CONST;
        *step = (Instruction){fused, fused, {left, right, target}};
    } else {
        emit(translator, opcode, left, tests_zero ? target : right, target);
    }
}

static Condition mirror(Condition condition) {
    static const uint8_t mirrored[] = {EQUAL, NOT_EQUAL, GREATER, LESS_EQUAL, LESS, GREATER_EQUAL};
    return mirrored[condition];
}

static bool is_short_constant(const Operand *operand) {
    return operand->is_constant && operand->value >= INT16_MIN && operand->value < INT16_MAX;
}

/* Compares the two top values, of `slots` words each. */
static void compare_and_branch(Translator *translator, Condition condition, uint32_t slots, Block *target) {
    if (slots == 1 && condition <= NOT_EQUAL && operand_at(translator, 1)->is_constant &&
        operand_at(translator, 2)->is_constant) {
        bool is_taken =
            (operand_at(translator, 1)->value == operand_at(translator, 2)->value) == (condition == EQUAL);
        translator->depth -= 2;
        if (is_taken)
            branches_jump(translator, target);
        return;
    }
    operands_settle(translator, translator->depth, 2 * slots);
    uint32_t left_down = 2 * slots;
    uint32_t right_down = slots;
    bool has_constant = slots == 1 && (is_short_constant(operand_at(translator, 1)) ||
                                       is_short_constant(operand_at(translator, 2)));
    if (has_constant ? !is_short_constant(operand_at(translator, 1)) : condition >= GREATER) {
        left_down = slots;
        right_down = 2 * slots;
        condition = mirror(condition);
    }
    int32_t left = operands_source(translator, left_down, slots);
    int32_t right = has_constant ? operand_at(translator, right_down)->value
                                 : operands_source(translator, right_down, slots);
    /* Only a constant is left with these: x > c is x >= c + 1, and is_short_constant leaves room for that. */
    if (condition >= GREATER) {
        condition = condition == GREATER ? GREATER_EQUAL : LESS;
        right++;
    }
    Family family = slots == 2 ? OPS_LONG_BRANCH : has_constant ? OPS_CONSTANT_BRANCH : OPS_INT_BRANCH;
    if (has_constant && right == 0 && condition <= NOT_EQUAL)
        family = OPS_ZERO_BRANCH;
    translator->depth -= 2 * slots;
    emit_branch(translator, opcode_branch(family, (BranchTest)condition), left, right,
                reach(translator, target));
}

/* For lcmp, `at` is the branch that follows it. */
void branches_conditional(Translator *translator, uint8_t bytecode) {
    uint32_t branch = translator->flow.code.bytes[translator->at];
    Condition condition = branch >= BYTECODE_IFNULL ? branch - BYTECODE_IFNULL : (branch - BYTECODE_IFEQ) % 6;
    if (bytecode != BYTECODE_LCMP && (branch <= BYTECODE_IFLE || branch >= BYTECODE_IFNULL)) {
        /* The zero is never stored, so it needs no place in the frame. */
        translator->stack[translator->depth++] = (Operand){.is_constant = true};
    }
    uint32_t slots = bytecode == BYTECODE_LCMP ? 2 : 1;
    Block *target = target_block(translator, 0);
    if (translator->source == translator->block) {
        compare_and_branch(translator, condition, slots, target);
    } else {
        compare_and_branch(translator, condition ^ 1, slots, (Block *)translator->source + 1);
        if (translator->reachable)
            branches_jump(translator, target);
    }
}

void branches_switch(Translator *translator) {
    const uint8_t *bytes = translator->flow.code.bytes;
    const uint8_t *operands = bytes + bytecode_switch_operands(translator->at);
    bool is_table = bytes[translator->at] == BYTECODE_TABLESWITCH;
    uint32_t count = bytecode_target_count(bytes, translator->at) - 1;
    operands_settle(translator, translator->depth, 1);
    int32_t key = operands_source(translator, 1, 1);
    translator->depth--;
    Instruction head = instruction_of(is_table ? OP_SWITCH_TABLE : OP_SWITCH_LOOKUP, key);
    NAMED(&head, table.count) = (int32_t)count;
    NAMED(&head, table.otherwise) = reach(translator, target_block(translator, 0));
    NAMED(&head, table.lowest) = (int32_t)classfile_u4(operands + 4);
    emit_instruction(translator, &head);
    uint32_t start = translator->code.size;
    emit_flush(translator);
    for (uint32_t i = 1; i <= count; i++) {
        if (!is_table)
            section_put(&translator->code, classfile_u4(operands + 8 * i), OPERAND_SIZE_w);
        uint32_t target = (uint32_t)reach(translator, target_block(translator, i));
        section_put(&translator->code, emit_distance(translator, target, start, translator->code.size),
                    OPERAND_SIZE_J);
    }
}
