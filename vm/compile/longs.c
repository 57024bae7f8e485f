/* Arithmetic on longs, as pairs of words that need not lie in neighbouring registers. */
#include "vm/compile/compiler.h"

typedef struct {
    Register low;
    Register high;
} Pair;

static Pair use_pair(Compiler *compiler, int32_t slot) {
    Register low = registers_use(compiler, slot);
    return (Pair){low, registers_use(compiler, slot + 1)};
}

static uint32_t register_bit(Register holder) {
    return holder == NO_REGISTER ? 0 : 1U << holder;
}

/* The low word is written first, so it avoids the registers that the high word is made from. */
static Pair define_pair(Compiler *compiler, uint32_t still_needed) {
    int32_t slot = compiler->node->as.binary.result;
    Register low = registers_define(compiler, slot, fact_unknown, still_needed);
    return (Pair){low, registers_define(compiler, slot + 1, fact_unknown, 0)};
}

static Operand fetch(Compiler *compiler, int32_t slot) {
    return registers_fetch(compiler, operand_of_slot(compiler, slot));
}

static void combine(Compiler *compiler, Alu on_low, Alu on_high) {
    const Operands *operands = &compiler->node->as;
    Pair left = use_pair(compiler, operands->binary.left);
    Operand low = fetch(compiler, operands->binary.right);
    Operand high = fetch(compiler, operands->binary.right + 1);
    Pair to = define_pair(compiler, register_bit(left.high) | register_bit(high.holder));
    integers_alu(compiler, on_low, to.low, left.low, low);
    integers_alu(compiler, on_high, to.high, left.high, high);
}

static void multiply(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    Thumb *code = compiler->code;
    Operand left_high = operand_of_slot(compiler, operands->binary.left + 1);
    Operand right_high = operand_of_slot(compiler, operands->binary.right + 1);
    Register left = registers_use(compiler, operands->binary.left);
    Register right = registers_use(compiler, operands->binary.right);
    left_high = registers_fetch(compiler, left_high);
    right_high = registers_fetch(compiler, right_high);
    Pair to = define_pair(compiler, 0);
    Register cross = PC;
    if (!left_high.is_constant || left_high.value != 0)
        thumb_multiply(code, cross = R12, registers_operand(compiler, left_high, LR), right, PC, false);
    if (!right_high.is_constant || right_high.value != 0) {
        thumb_multiply(code, R12, registers_operand(compiler, right_high, LR), left, cross, false);
        cross = R12;
    }
    thumb_multiply_long(code, to.low, to.high, left, right);
    if (cross != PC)
        thumb_alu(code, ALU_ADD, to.high, to.high, cross, 0);
}

/* The core shifts by the low byte of a register, so a distance of 32 or more, or a negative one, gives zero.
 */
static void shift_by_slot(Compiler *compiler, ShiftKind kind, int32_t giving) {
    const Operands *operands = &compiler->node->as;
    Thumb *code = compiler->code;
    Register giver = registers_use(compiler, operands->binary.left + giving);
    Register taker = registers_use(compiler, operands->binary.left + !giving);
    Register count = registers_use(compiler, operands->binary.right);
    Register taken = registers_define(compiler, operands->binary.result + !giving, fact_unknown, 1U << giver);
    Register given = registers_define(compiler, operands->binary.result + giving, fact_unknown, 0);
    thumb_alu_immediate(code, ALU_AND, R12, count, 63);
    thumb_shift_by(code, giving ? SHIFT_LSR : SHIFT_LSL, taken, taker, R12);
    thumb_alu_immediate(code, ALU_RSB, LR, R12, 32);
    thumb_shift_by(code, giving ? SHIFT_LSL : SHIFT_LSR, LR, giver, LR);
    thumb_alu(code, ALU_ORR, taken, taken, LR, 0);
    thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, LR, R12, 32);
    thumb_if(code, GE, false);
    thumb_shift_by(code, kind, taken, giver, LR);
    thumb_shift_by(code, kind, given, giver, R12);
}

/* Bits leave the `giving` word for the other: the low word in a left shift, and the high in a right one. */
static void shift(Compiler *compiler, ShiftKind kind) {
    const Operands *operands = &compiler->node->as;
    Thumb *code = compiler->code;
    Operand count = operand_of(compiler, OPERAND_INDEX(binary.right), false);
    int32_t giving = kind != SHIFT_LSL;
    if (!count.is_constant)
        return shift_by_slot(compiler, kind, giving);
    uint32_t distance = (uint32_t)count.value & 63;
    Register giver = registers_use(compiler, operands->binary.left + giving);
    Register taker = distance < 32 ? registers_use(compiler, operands->binary.left + !giving) : NO_REGISTER;
    Register taken = registers_define(compiler, operands->binary.result + !giving, fact_unknown, 1U << giver);
    if (distance >= 32 && kind != SHIFT_ASR) {
        thumb_shift(code, kind, taken, giver, distance - 32);
        return registers_define_constant(compiler, operands->binary.result + giving, 0);
    }
    Register given = registers_define(compiler, operands->binary.result + giving, fact_unknown, 0);
    if (distance >= 32) {
        thumb_shift(code, kind, taken, giver, distance - 32);
    } else if (distance == 0) {
        thumb_move(code, taken, taker);
    } else {
        thumb_shift(code, giving ? SHIFT_LSR : SHIFT_LSL, taken, taker, distance);
        thumb_alu(code, ALU_ORR, taken, taken, giver,
                  thumb_shifted(giving ? SHIFT_LSL : SHIFT_LSR, 32 - distance));
    }
    thumb_shift(code, kind, given, giver, distance < 32 ? distance : 31);
}

static void divide(Compiler *compiler, Routine routine) {
    int32_t divisor = compiler->node->as.binary.right;
    Operand low = operand_of_slot(compiler, divisor);
    if (!low.is_constant || low.value == 0) {
        Pair pair = use_pair(compiler, divisor);
        thumb_alu(compiler->code, ALU_ORR | SET_FLAGS, R12, pair.low, pair.high, 0);
        exits_if(compiler, EQ);
    }
    invocations_routine(compiler, routine);
}

static void negate(Compiler *compiler, bool is_double) {
    Thumb *code = compiler->code;
    Pair value = use_pair(compiler, compiler->node->as.unary.source);
    Pair to = define_pair(compiler, 1U << value.high);
    if (is_double) {
        thumb_move(code, to.low, value.low);
        thumb_alu_immediate(code, ALU_EOR, to.high, value.high, 1U << 31);
    } else {
        /* Thumb-2 cannot subtract from zero with a borrow, but x - 2x is the same. */
        thumb_alu_immediate(code, ALU_RSB | SET_FLAGS, to.low, value.low, 0);
        thumb_alu(code, ALU_SBC, to.high, value.high, value.high, thumb_shifted(SHIFT_LSL, 1));
    }
}

static void widen(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    Fact known = fact_of(compiler, operand_of(compiler, OPERAND_INDEX(unary.source), false));
    if (fact_is_constant(&known)) {
        registers_define_constant(compiler, operands->unary.result, known.low);
        return registers_define_constant(compiler, operands->unary.result + 1, known.low >> 31);
    }
    Register value = registers_use(compiler, operands->unary.source);
    Register low = registers_define(compiler, operands->unary.result, fact_unknown, 0);
    thumb_move(compiler->code, low, value);
    if (known.low >= 0)
        registers_define_constant(compiler, operands->unary.result + 1, 0);
    else
        thumb_shift(compiler->code, SHIFT_ASR,
                    registers_define(compiler, operands->unary.result + 1, fact_unknown, 0), low, 31);
}

void longs_compare(Compiler *compiler, int32_t left, int32_t right, bool is_equality) {
    Pair first = use_pair(compiler, left);
    Operand low = fetch(compiler, right);
    Operand high = fetch(compiler, right + 1);
    if (is_equality && low.is_constant && high.is_constant && (low.value | high.value) == 0)
        return thumb_alu(compiler->code, ALU_ORR | SET_FLAGS, R12, first.low, first.high, 0);
    integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, first.low, low);
    if (!is_equality)
        return integers_alu(compiler, ALU_SBC | SET_FLAGS, R12, first.high, high);
    Register second = registers_operand(compiler, high, LR);
    thumb_if(compiler->code, EQ, false);
    thumb_alu(compiler->code, ALU_SUB | SET_FLAGS, PC, first.high, second, 0);
}

static void compare(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    Thumb *code = compiler->code;
    Pair left = use_pair(compiler, operands->binary.left);
    Pair right = use_pair(compiler, operands->binary.right);
    Register to = registers_define(compiler, operands->binary.result, fact_between(-1, 1), 0);
    thumb_alu(code, ALU_SUB | SET_FLAGS, R12, left.low, right.low, 0);
    thumb_alu(code, ALU_SBC | SET_FLAGS, LR, left.high, right.high, 0);
    thumb_if(code, LT, true);
    thumb_constant(code, to, UINT32_MAX, KEEP_FLAGS);
    thumb_constant(code, to, 1, KEEP_FLAGS);
    thumb_alu(code, ALU_ORR | SET_FLAGS, R12, R12, LR, 0);
    thumb_if(code, EQ, false);
    thumb_constant(code, to, 0, KEEP_FLAGS);
}

void longs_generate(Compiler *compiler) {
    switch (compiler->node->opcode) {
    case OP_LONG_ADD:
        return combine(compiler, ALU_ADD | SET_FLAGS, ALU_ADC);
    case OP_LONG_SUB:
        return combine(compiler, ALU_SUB | SET_FLAGS, ALU_SBC);
    case OP_LONG_AND:
        return combine(compiler, ALU_AND, ALU_AND);
    case OP_LONG_OR:
        return combine(compiler, ALU_ORR, ALU_ORR);
    case OP_LONG_XOR:
        return combine(compiler, ALU_EOR, ALU_EOR);
    case OP_LONG_MUL:
        return multiply(compiler);
    case OP_LONG_DIV:
        return divide(compiler, ROUTINE_LONG_DIV);
    case OP_LONG_REM:
        return divide(compiler, ROUTINE_LONG_REM);
    case OP_LONG_SHL:
        return shift(compiler, SHIFT_LSL);
    case OP_LONG_SHR:
        return shift(compiler, SHIFT_ASR);
    case OP_LONG_USHR:
        return shift(compiler, SHIFT_LSR);
    case OP_INT_TO_LONG:
        return widen(compiler);
    case OP_LONG_COMPARE:
        return compare(compiler);
    default:
        return negate(compiler, compiler->node->opcode == OP_DOUBLE_NEG);
    }
}
