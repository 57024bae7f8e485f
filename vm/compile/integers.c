/* Moves, and arithmetic on ints. */
#include "vm/compile/compiler.h"

void integers_alu(Compiler *compiler, Alu operation, Register to, Register left, Operand right) {
    if (!right.is_constant ||
        !thumb_alu_immediate(compiler->code, operation, to, left, (uint32_t)right.value))
        thumb_alu(compiler->code, operation, to, left, registers_operand(compiler, right, LR), 0);
}

static void copy(Compiler *compiler, int32_t to, int32_t from) {
    Fact fact = *fact_at(compiler, from);
    if (fact_is_constant(&fact))
        return registers_define_constant(compiler, to, fact.low);
    if (to == from)
        return;
    if (fact.place != NO_REGISTER && !slots_have(compiler->node->live_after, (uint32_t)from))
        return registers_define_in(compiler, to, fact, fact.place);
    if (fact.place != NO_REGISTER || (uint32_t)from >= compiler->graph.first_field)
        fact.place = registers_use(compiler, from);
    Register result = registers_define(compiler, to, fact, 0);
    if (fact.place != NO_REGISTER)
        thumb_move(compiler->code, result, fact.place);
    else
        registers_load(compiler, compiler->machine, result, (uint32_t)from);
}

/* In `field++`, the sum may read the copy of the old value, and then the copy only renames a register. */
static void add_to_copy(const Compiler *compiler, Node *move, Node *sum) {
    int32_t from = move->as.unary.source;
    SlotSet kept = (sum->live_after & ~sum->defines) | (compiler->loop != NULL ? compiler->loop->live : 0);
    if (sum->opcode != OP_ADD || sum->flags != NODE_CONSTANT || sum->as.binary.left != from ||
        from == move->as.unary.result || (kept & ~compiler->graph.fields & move->uses) != 0 ||
        (sum->live_after & compiler->graph.fields & move->uses) != 0)
        return;
    aliases_redirect(sum, from, move->as.unary.result);
    move->live_after &= ~move->uses;
    sum->live &= ~move->uses;
}

void integers_move(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    if (compiler->node->opcode == OP_MOVE) {
        add_to_copy(compiler, compiler->node, compiler->node + 1);
        return copy(compiler, operands->unary.result, operands->unary.source);
    }
    if (compiler->node->opcode == OP_CONST)
        return registers_define_constant(compiler, operands->unary.result, operands->unary.source);
    Fact fact = fact_of_array(compiler->options->constant_array_length(compiler->options->context,
                                                                       (uint32_t)operands->literal.object));
    fact.flags |= FACT_NOT_ZERO;
    assembler_pointer(compiler, registers_define(compiler, operands->literal.result, fact, 0),
                      (uint32_t)operands->literal.object);
}

static bool is_alu(Opcode opcode) {
    return opcode_in(opcode, OPS_SUM) || opcode_in(opcode, OPS_BITWISE);
}

static Alu alu_of(Opcode opcode) {
    return opcode == OP_ADD   ? ALU_ADD
           : opcode == OP_SUB ? ALU_SUB
           : opcode == OP_AND ? ALU_AND
           : opcode == OP_OR  ? ALU_ORR
                              : ALU_EOR;
}

static ShiftKind shift_of(Opcode opcode) {
    return opcode == OP_SHL ? SHIFT_LSL : opcode == OP_SHR ? SHIFT_ASR : SHIFT_LSR;
}

/* If only the next node uses the shift's result, and could make the shift itself, its other source. Or -1. */
static int32_t find_partner(const Compiler *compiler, uint32_t distance) {
    const Node *next = compiler->node + 1;
    int32_t temporary = compiler->node->as.binary.result;
    if (!is_alu(next->opcode) || next->flags != 0 || distance == 0 ||
        (next->as.binary.left == temporary) == (next->as.binary.right == temporary) ||
        slots_have(next->live_after & ~next->defines, (uint32_t)temporary))
        return -1;
    return next->as.binary.left == temporary ? next->as.binary.right : next->as.binary.left;
}

/* Whether the last instruction shifted the other bits of the source into `other`, only for the next node to
 * join. */
static bool completes_rotation(const Compiler *compiler, uint32_t shift, int32_t source, int32_t other) {
    const Node *next = compiler->node + 1;
    const LastShift *last = &compiler->last_shift;
    /* A shift is its kind times 32 plus its distance, and LSL is 0. So the two are an LSL and an LSR whose
     * distances add up to 32. */
    return last->end == compiler->code->size && last->source == source && last->result == other &&
           other != source && last->shift + shift == thumb_shifted(SHIFT_LSR, 32) &&
           (last->shift ^ shift) >> 5 == SHIFT_LSR && opcode_in(next->opcode, OPS_EITHER_BIT) &&
           !slots_have(next->live_after & ~next->defines, (uint32_t)other);
}

static void shift_within_next(Compiler *compiler, uint32_t shift, Register value, const Fact *shifted,
                              int32_t other) {
    Node *next = compiler->node + 1;
    bool is_left = next->as.binary.right == other;
    Fact known = fact_of(compiler, operand_of_slot(compiler, other));
    Fact result = fact_of_operation(next->opcode, is_left ? shifted : &known, is_left ? &known : shifted);
    Register first = registers_use(compiler, other);
    compiler->node = next;
    thumb_alu(compiler->code, is_left && next->opcode == OP_SUB ? ALU_RSB : alu_of(next->opcode),
              registers_define(compiler, next->as.binary.result, result, 0), first, value, shift);
}

static void shift_by_constant(Compiler *compiler, ShiftKind kind, uint32_t distance, int32_t source,
                              Fact result) {
    Register value = registers_use(compiler, source);
    int32_t other = find_partner(compiler, distance);
    if (other >= 0 && completes_rotation(compiler, thumb_shifted(kind, distance), source, other)) {
        compiler->code->size = compiler->last_shift.start;
        compiler->last_shift.end = 0;
        compiler->node++;
        distance = kind == SHIFT_LSR ? distance : 32 - distance;
        kind = SHIFT_ROR;
        result = fact_unknown;
        other = find_partner(compiler, distance);
    }
    if (other >= 0)
        return shift_within_next(compiler, thumb_shifted(kind, distance), value, &result, other);
    Register to = registers_define(compiler, compiler->node->as.binary.result, result, 0);
    uint32_t start = compiler->code->size;
    thumb_shift(compiler->code, kind, to, value, distance);
    compiler->last_shift = (LastShift){start, compiler->code->size, compiler->node->as.binary.result, source,
                                       thumb_shifted(kind, distance)};
}

static void divide_or_multiply(Compiler *compiler, Opcode opcode, Operand left, Operand right, Fact result) {
    Thumb *code = compiler->code;
    left = registers_fetch(compiler, left);
    right = registers_fetch(compiler, right);
    if (opcode != OP_MUL && !right.is_constant)
        exits_unless_set(compiler, right.value);
    Register to = registers_define(compiler, compiler->node->as.binary.result, result, 0);
    Register first = registers_operand(compiler, left, R12);
    Register second = registers_operand(compiler, right, LR);
    if (opcode == OP_MUL)
        return thumb_multiply(code, to, first, second, PC, false);
    Register quotient = opcode == OP_DIV ? to : first == R12 ? LR : R12;
    thumb_divide(code, quotient, first, second);
    if (opcode == OP_REM)
        thumb_multiply(code, to, quotient, second, first, true);
}

static void shift_by_slot(Compiler *compiler, ShiftKind kind, Operand left, int32_t slot, Fact result) {
    const Fact *range = fact_at(compiler, slot);
    bool is_small = range->low >= 0 && range->high < 32;
    left = registers_fetch(compiler, left);
    Register distance = registers_use(compiler, slot);
    Register to = registers_define(compiler, compiler->node->as.binary.result, result, 0);
    if (!is_small)
        thumb_alu_immediate(compiler->code, ALU_AND, R12, distance, 31);
    thumb_shift_by(compiler->code, kind, to, registers_operand(compiler, left, LR),
                   is_small ? distance : R12);
}

void integers_binary(Compiler *compiler) {
    Opcode opcode = compiler->node->opcode;
    Operand left = operand_of(compiler, OPERAND_INDEX(binary.left), false);
    Operand right = operand_of(compiler, OPERAND_INDEX(binary.right), true);
    bool divides = opcode == OP_DIV || opcode == OP_REM;
    if (divides && right.is_constant && right.value == 0)
        return exits_now(compiler);
    Fact first = fact_of(compiler, left);
    Fact second = fact_of(compiler, right);
    Fact result = fact_of_operation(opcode, &first, &second);
    if (fact_is_constant(&result) && (!divides || fact_is_not_zero(&second)))
        return registers_define_constant(compiler, compiler->node->as.binary.result, result.low);
    bool is_reversed = left.is_constant && (is_alu(opcode) || opcode == OP_MUL);
    if (is_reversed) {
        Operand constant = left;
        left = right;
        right = constant;
    }
    bool is_power = right.is_constant && right.value > 0 && (right.value & (right.value - 1)) == 0;
    if (opcode_in(opcode, OPS_SHIFT) && right.is_constant)
        return shift_by_constant(compiler, shift_of(opcode), (uint32_t)right.value & 31, left.value, result);
    if (opcode_in(opcode, OPS_SHIFT))
        return shift_by_slot(compiler, shift_of(opcode), left, right.value, result);
    if (is_power && (opcode == OP_MUL || (opcode == OP_DIV && first.low >= 0)))
        return shift_by_constant(compiler, opcode == OP_MUL ? SHIFT_LSL : SHIFT_LSR,
                                 (uint32_t)__builtin_ctz((uint32_t)right.value), left.value, result);
    if (is_power && opcode == OP_REM && first.low >= 0) {
        opcode = OP_AND;
        right = (Operand){right.value - 1, true, NO_REGISTER};
    }
    if (!is_alu(opcode))
        return divide_or_multiply(compiler, opcode, left, right, result);
    Register value = registers_use(compiler, left.value);
    right = registers_fetch(compiler, right);
    integers_alu(compiler, is_reversed && opcode == OP_SUB ? ALU_RSB : alu_of(opcode),
                 registers_define(compiler, compiler->node->as.binary.result, result, 0), value, right);
}

static void multiply_and_add(Compiler *compiler, const Operands *operands) {
    Fact facts[3];
    Register sources[3];
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t index = OPERAND_INDEX(multiply_add.left) + i;
        facts[i] = fact_of(compiler, operand_of(compiler, index, false));
        sources[i] = registers_use(compiler, compiler->node->operands[index]);
    }
    Fact product = fact_of_operation(OP_MUL, &facts[0], &facts[1]);
    Register to = registers_define(compiler, operands->multiply_add.result,
                                   fact_of_operation(OP_ADD, &product, &facts[2]), 0);
    thumb_multiply(compiler->code, to, sources[0], sources[1], sources[2], false);
}

static void narrow(Compiler *compiler, const Operands *operands, Extension extension, int32_t low,
                   int32_t high) {
    Fact known = fact_of(compiler, operand_of(compiler, OPERAND_INDEX(unary.source), false));
    if (known.low >= low && known.high <= high)
        return copy(compiler, operands->unary.result, operands->unary.source);
    Register value = registers_use(compiler, operands->unary.source);
    thumb_extend(compiler->code, extension,
                 registers_define(compiler, operands->unary.result, fact_between(low, high), 0), value);
}

static void choose(Compiler *compiler, const Operands *operands, bool takes_least) {
    Fact a = fact_of(compiler, operand_of(compiler, OPERAND_INDEX(binary.left), false));
    Fact b = fact_of(compiler, operand_of(compiler, OPERAND_INDEX(binary.right), false));
    Fact result = fact_between((a.low < b.low) == takes_least ? a.low : b.low,
                               (a.high < b.high) == takes_least ? a.high : b.high);
    Register first = registers_use(compiler, operands->binary.left);
    Register second = registers_use(compiler, operands->binary.right);
    Register to = registers_define(compiler, operands->binary.result, result, 1U << second);
    thumb_move(compiler->code, to, first);
    thumb_alu(compiler->code, ALU_SUB | SET_FLAGS, PC, to, second, 0);
    thumb_if(compiler->code, takes_least ? GT : LT, false);
    thumb_move(compiler->code, to, second);
}

static void rotate(Compiler *compiler, const Operands *operands, bool is_left) {
    Operand distance = operand_of(compiler, OPERAND_INDEX(binary.right), false);
    if (distance.is_constant)
        return shift_by_constant(compiler, SHIFT_ROR,
                                 (is_left ? -(uint32_t)distance.value : (uint32_t)distance.value) & 31,
                                 operands->binary.left, fact_unknown);
    Register value = registers_use(compiler, operands->binary.left);
    Register count = registers_use(compiler, operands->binary.right);
    Register to = registers_define(compiler, operands->binary.result, fact_unknown, 0);
    if (is_left)
        thumb_alu_immediate(compiler->code, ALU_RSB, R12, count, 0);
    thumb_shift_by(compiler->code, SHIFT_ROR, to, value, is_left ? R12 : count);
}

void integers_other(Compiler *compiler) {
    Opcode opcode = compiler->node->opcode;
    const Operands *operands = &compiler->node->as;
    switch (opcode) {
    case OP_MUL_ADD:
        return multiply_and_add(compiler, operands);
    case OP_INT_TO_BYTE:
        return narrow(compiler, operands, SXTB, INT8_MIN, INT8_MAX);
    case OP_INT_TO_CHAR:
        return narrow(compiler, operands, UXTH, 0, UINT16_MAX);
    case OP_INT_TO_SHORT:
        return narrow(compiler, operands, SXTH, INT16_MIN, INT16_MAX);
    case OP_MIN:
    case OP_MAX:
        return choose(compiler, operands, opcode == OP_MIN);
    case OP_ROTATE_LEFT:
    case OP_ROTATE_RIGHT:
        return rotate(compiler, operands, opcode == OP_ROTATE_LEFT);
    default: {
        Register value = registers_use(compiler, operands->unary.source);
        Register to = registers_define(compiler, operands->unary.result, fact_unknown, 0);
        thumb_alu_immediate(compiler->code, opcode == OP_NEG ? ALU_RSB : ALU_EOR, to, value,
                            opcode == OP_NEG ? 0 : 1U << 31);
    }
    }
}
