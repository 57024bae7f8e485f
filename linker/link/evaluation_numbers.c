/* Java's arithmetic. Ints and floats are worked as longs and doubles, which round to the same results. */
#include "linker/link/evaluation_parts.h"

#include <math.h>

/* An int, a constant or a long. */
static int64_t integer_at(const Instruction *instruction, const Word *frame, uint32_t index) {
    char kind = instruction->format[index];
    uint32_t slot = instruction_operand(instruction, index);
    return kind == 'S'                  ? (int64_t)words_join(frame + slot)
           : kind == 's' || kind == 'u' ? (int32_t)frame[slot].bits
                                        : instruction_signed_operand(instruction, index);
}

static double real_at(const Instruction *instruction, const Word *frame, uint32_t index) {
    union {
        int64_t bits;
        double wide;
        float narrow;
    } value = {integer_at(instruction, frame, index)};

    return instruction->format[index] == 'S' ? value.wide : value.narrow;
}

static bool give(const Instruction *instruction, Word *frame, uint64_t bits) {
    Word *result = &SLOT(unary.result);
    return instruction->format[0] == 'D' ? words_split(result, bits) : word_set(result, (uint32_t)bits, NULL);
}

/* The bits of a NaN differ between machines. */
static bool give_real(const Instruction *instruction, Word *frame, double real) {
    union {
        uint64_t bits;
        double wide;
        float narrow;
    } value = {.wide = real};

    if (instruction->format[0] == 'd') {
        value.narrow = (float)real;
    }
    return !isnan(real) && give(instruction, frame, value.bits);
}

static bool operate(const Instruction *instruction, Word *frame, Opcode operation) {
    int64_t left = integer_at(instruction, frame, OPERAND_INDEX(binary.left));
    int64_t right = integer_at(instruction, frame, OPERAND_INDEX(binary.right));
    bool is_long = instruction->format[0] == 'D';
    uint64_t first = is_long ? (uint64_t)left : (uint32_t)left, second = (uint64_t)right;
    uint32_t distance = second % (is_long ? 64 : 32);
    switch (operation) {
    case OP_ADD:
        return give(instruction, frame, first + second);
    case OP_SUB:
        return give(instruction, frame, first - second);
    case OP_MUL:
        return give(instruction, frame, first * second);
    case OP_MUL_ADD:
        return give(instruction, frame, first * second + SLOT(multiply_add.addend).bits);
    case OP_DIV:
        return right != 0 && give(instruction, frame, right == -1 ? -first : (uint64_t)(left / right));
    case OP_REM:
        return right != 0 && give(instruction, frame, right == -1 ? 0 : (uint64_t)(left % right));
    case OP_SHL:
        return give(instruction, frame, first << distance);
    case OP_SHR:
        return give(instruction, frame, (uint64_t)(left >> distance));
    case OP_USHR:
        return give(instruction, frame, first >> distance);
    case OP_AND:
        return give(instruction, frame, first & second);
    case OP_OR:
        return give(instruction, frame, first | second);
    case OP_XOR:
        return give(instruction, frame, first ^ second);
    case OP_MIN:
    case OP_MAX:
        return give(instruction, frame, (left < right) == (operation == OP_MIN) ? first : second);
    case OP_ROTATE_LEFT:
        return give(instruction, frame, (first << 32 | first) >> (32 - distance));
    case OP_ROTATE_RIGHT:
        return give(instruction, frame, (first << 32 | first) >> distance);
    case OP_LONG_COMPARE:
        return give(instruction, frame, (uint64_t)((left > right) - (left < right)));
    default:
        return false;
    }
}

static bool operate_on_reals(const Instruction *instruction, Word *frame) {
    double left = real_at(instruction, frame, OPERAND_INDEX(binary.left));
    double right = real_at(instruction, frame, OPERAND_INDEX(binary.right));
    switch (instruction->opcode) {
    case OP_FLOAT_ADD:
    case OP_DOUBLE_ADD:
        return give_real(instruction, frame, left + right);
    case OP_FLOAT_SUB:
    case OP_DOUBLE_SUB:
        return give_real(instruction, frame, left - right);
    case OP_FLOAT_MUL:
    case OP_DOUBLE_MUL:
        return give_real(instruction, frame, left * right);
    case OP_FLOAT_DIV:
    case OP_DOUBLE_DIV:
        return give_real(instruction, frame, left / right);
    case ANY_OF(OPS_FLOAT_COMPARISON):
    case ANY_OF(OPS_DOUBLE_COMPARISON):
        return !isunordered(left, right) &&
               give(instruction, frame, (uint64_t)((left > right) - (left < right)));
    default:
        return false;
    }
}

static bool truncate_real(const Instruction *instruction, Word *frame, double real) {
    int64_t highest = instruction->format[0] == 'D' ? INT64_MAX : INT32_MAX;
    return give(instruction, frame,
                (uint64_t)(isnan(real)                      ? 0
                           : real >= (double)highest        ? highest
                           : real <= (double)(-highest - 1) ? -highest - 1
                                                            : (int64_t)real));
}

static bool convert(const Instruction *instruction, Word *frame) {
    int64_t integer = integer_at(instruction, frame, OPERAND_INDEX(unary.source));
    double real = real_at(instruction, frame, OPERAND_INDEX(unary.source));
    switch (instruction->opcode) {
    case OP_NEG:
    case OP_LONG_NEG:
        return give(instruction, frame, -(uint64_t)integer);
    case OP_FLOAT_NEG:
    case OP_DOUBLE_NEG:
        return give_real(instruction, frame, -real);
    case OP_INT_TO_LONG:
        return give(instruction, frame, (uint64_t)integer);
    case OP_INT_TO_BYTE:
        return give(instruction, frame, (uint64_t)(int8_t)integer);
    case OP_INT_TO_CHAR:
        return give(instruction, frame, (uint16_t)integer);
    case OP_INT_TO_SHORT:
        return give(instruction, frame, (uint64_t)(int16_t)integer);
    /* By way of a double, a long would be rounded twice. */
    case OP_INT_TO_FLOAT:
    case OP_LONG_TO_FLOAT:
        return give_real(instruction, frame, (float)integer);
    case OP_INT_TO_DOUBLE:
    case OP_LONG_TO_DOUBLE:
        return give_real(instruction, frame, (double)integer);
    case OP_FLOAT_TO_DOUBLE:
    case OP_DOUBLE_TO_FLOAT:
        return give_real(instruction, frame, real);
    default:
        return truncate_real(instruction, frame, real);
    }
}

bool evaluation_compute(const Instruction *instruction, Word *frame) {
    static const uint8_t on_longs[OPCODE_COUNT] = {
        [OP_LONG_ADD] = OP_ADD, [OP_LONG_SUB] = OP_SUB,   [OP_LONG_MUL] = OP_MUL,
        [OP_LONG_DIV] = OP_DIV, [OP_LONG_REM] = OP_REM,   [OP_LONG_SHL] = OP_SHL,
        [OP_LONG_SHR] = OP_SHR, [OP_LONG_USHR] = OP_USHR, [OP_LONG_AND] = OP_AND,
        [OP_LONG_OR] = OP_OR,   [OP_LONG_XOR] = OP_XOR,   [OP_LONG_COMPARE] = OP_LONG_COMPARE};
    Opcode opcode = instruction->opcode;
    if (instruction->format[OPERAND_INDEX(binary.right)] == '\0') {
        return convert(instruction, frame);
    }
    if (opcode_in(opcode, OPS_LONG_ARITHMETIC)) {
        return operate(instruction, frame, on_longs[opcode]);
    }
    if (opcode_in(opcode, OPS_LONG_OR_REAL)) {
        return operate_on_reals(instruction, frame);
    }
    return operate(instruction, frame,
                   opcode_in(opcode, OPS_CONSTANT_OPERATION) ? opcode_without_constant(opcode) : opcode);
}

int32_t evaluation_branch(const Instruction *instruction, Word *frame) {
    Opcode opcode = instruction->opcode;
    if (opcode_in(opcode, OPS_SWITCH)) {
        uint32_t which = instruction_jump_count(instruction) - 1;
        while (which > 0 && instruction_case_key(instruction, which) != (int32_t)SLOT(lookup.key).bits) {
            which--;
        }
        return (int32_t)which;
    }
    if (!instruction_falls_through(instruction)) {
        return 0;
    }
    SLOT(branch.left).bits += opcode_in(opcode, OPS_STEP);
    bool is_on_zero = opcode_in(opcode, OPS_ZERO_BRANCH);
    int64_t left = integer_at(instruction, frame, OPERAND_INDEX(branch.left));
    int64_t right = is_on_zero ? 0 : integer_at(instruction, frame, OPERAND_INDEX(branch.right));
    const Item *other =
        instruction->format[OPERAND_INDEX(branch.right)] == 's' ? SLOT(branch.right).object : NULL;
    BranchTest test = opcode_in(opcode, OPS_STEP)              ? TEST_LT
                      : is_on_zero                             ? opcode_test(OPS_ZERO_BRANCH, opcode)
                      : opcode_in(opcode, OPS_INT_BRANCH)      ? opcode_test(OPS_INT_BRANCH, opcode)
                      : opcode_in(opcode, OPS_CONSTANT_BRANCH) ? opcode_test(OPS_CONSTANT_BRANCH, opcode)
                                                               : opcode_test(OPS_LONG_BRANCH, opcode);
    bool holds = test >= TEST_LT ? left < right : left == right && SLOT(branch.left).object == other;
    return holds == (test == TEST_EQ || test == TEST_LT) ? 0 : -1;
}
