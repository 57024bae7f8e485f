/* The ranges of ints that instructions make. */
#include "linker/link/infer/inference.h"

#include <glib.h>

static Range unless_overflowing(int64_t low, int64_t high) {
    return low >= INT32_MIN && high <= INT32_MAX ? (Range){(int32_t)low, (int32_t)high} : ANY_RANGE;
}

Range arithmetic_narrow(uint8_t letter, Range range) {
    Range limit = letter == 'Z'   ? (Range){0, 1}
                  : letter == 'B' ? (Range){INT8_MIN, INT8_MAX}
                  : letter == 'S' ? (Range){INT16_MIN, INT16_MAX}
                  : letter == 'C' ? (Range){0, UINT16_MAX}
                                  : ANY_RANGE;
    return range_is_empty(range) || (range.low >= limit.low && range.high <= limit.high) ? range : limit;
}

/* A mask or a divisor alone sets the limit, which a ring's index then reaches in one step. */
static Range combine(Opcode opcode, Range left, Range right) {
    bool is_constant = right.low == right.high, are_constant = is_constant && left.low == left.high;
    int32_t distance = right.low & 31;
    switch (opcode) {
    case OP_ADD:
        return unless_overflowing((int64_t)left.low + right.low, (int64_t)left.high + right.high);
    case OP_SUB:
        return unless_overflowing((int64_t)left.low - right.high, (int64_t)left.high - right.low);
    case OP_MUL:
        return are_constant || (left.low >= 0 && right.low >= 0)
                   ? unless_overflowing((int64_t)left.low * right.low, (int64_t)left.high * right.high)
                   : ANY_RANGE;
    case OP_DIV:
        return is_constant && right.low > 0 ? (Range){left.low / right.low, left.high / right.low}
                                            : ANY_RANGE;
    case OP_REM:
        return right.low > 0 ? (Range){left.low >= 0 ? 0 : 1 - right.high, right.high - 1} : ANY_RANGE;
    case OP_AND:
        return are_constant     ? (Range){left.low & right.low, left.low & right.low}
               : right.low >= 0 ? (Range){0, right.high}
               : left.low >= 0  ? (Range){0, left.high}
                                : ANY_RANGE;
    case OP_SHL:
        return is_constant ? unless_overflowing(left.low * (1LL << distance), left.high * (1LL << distance))
                           : ANY_RANGE;
    case OP_USHR:
        if (left.low < 0) {
            return is_constant && distance != 0 ? (Range){0, (int32_t)(UINT32_MAX >> distance)} : ANY_RANGE;
        }
        __attribute__((fallthrough));
    case OP_SHR:
        return is_constant ? (Range){left.low >> distance, left.high >> distance} : ANY_RANGE;
    case OP_MIN:
        return (Range){MIN(left.low, right.low), MIN(left.high, right.high)};
    case OP_MAX:
        return (Range){MAX(left.low, right.low), MAX(left.high, right.high)};
    default:
        return ANY_RANGE;
    }
}

static Range operand_range(const Instruction *instruction, const Value *slots, uint32_t index) {
    int32_t constant = instruction_signed_operand(instruction, index);
    return instruction->format[index] == 's' ? slots[instruction_operand(instruction, index)].number
                                             : (Range){constant, constant};
}

Range arithmetic_range(const Instruction *instruction, const Value *slots) {
    Opcode opcode = instruction->opcode;
    switch (opcode) {
    case ANY_OF(OPS_INT_CONSTANT):
        return operand_range(instruction, slots, OPERAND_INDEX(unary.source));
    case ANY_OF(OPS_NARROWING):
        return arithmetic_narrow(opcode == OP_INT_TO_BYTE   ? 'B'
                                 : opcode == OP_INT_TO_CHAR ? 'C'
                                                            : 'S',
                                 operand_range(instruction, slots, OPERAND_INDEX(unary.source)));
    case OP_LOAD_BYTE:
        return arithmetic_narrow('B', ANY_RANGE);
    case OP_LOAD_SHORT:
        return arithmetic_narrow('S', ANY_RANGE);
    case OP_LOAD_CHAR:
    case OP_STRING_CHAR:
        return arithmetic_narrow('C', ANY_RANGE);
    case OP_STRING_LENGTH:
        return ANY_LENGTH;
    case ANY_OF(OPS_CONSTANT_OPERATION):
        opcode = opcode_without_constant(opcode);
        break;
    case ANY_OF(OPS_INT_OPERATION):
    case OP_MIN:
    case OP_MAX:
        break;
    default:
        return ANY_RANGE;
    }
    Range left = operand_range(instruction, slots, OPERAND_INDEX(binary.left));
    Range right = operand_range(instruction, slots, OPERAND_INDEX(binary.right));
    return range_is_empty(left) || range_is_empty(right) ? NO_RANGE : combine(opcode, left, right);
}
