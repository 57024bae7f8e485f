/* Ranges of values and of arrays' lengths, which fold constants and show checks to be needless. */
#include "vm/compile/compiler.h"

const Fact fact_unknown = {INT32_MIN, INT32_MAX, NO_SLOT, NO_SLOT, 0, NO_REGISTER};

static int32_t least(int32_t left, int32_t right) {
    return left < right ? left : right;
}

static int32_t greatest(int32_t left, int32_t right) {
    return left > right ? left : right;
}

Fact fact_between(int64_t low, int64_t high) {
    Fact fact = fact_unknown;
    if (low >= INT32_MIN && high <= INT32_MAX) {
        fact.low = (int32_t)low;
        fact.high = (int32_t)high;
    }
    return fact;
}

Fact fact_of_array(int32_t length) {
    return length >= 0 ? (Fact){length, length, NO_SLOT, NO_SLOT, FACT_ARRAY | FACT_NOT_ZERO, NO_REGISTER}
                       : fact_unknown;
}

Fact fact_of(const Compiler *compiler, Operand operand) {
    if (operand.is_constant)
        return fact_between(operand.value, operand.value);
    Fact fact = *fact_at(compiler, operand.value);
    if (fact.flags & FACT_ARRAY) {
        fact = fact_unknown;
        fact.flags = FACT_NOT_ZERO;
    }
    return fact;
}

/* The divisor is not zero. */
static int32_t fold(Opcode opcode, int32_t left, int32_t right) {
    uint32_t bits = (uint32_t)left;
    switch (opcode) {
    case OP_ADD:
        return (int32_t)(bits + (uint32_t)right);
    case OP_SUB:
        return (int32_t)(bits - (uint32_t)right);
    case OP_MUL:
        return (int32_t)(bits * (uint32_t)right);
    case OP_DIV:
        return right == -1 ? (int32_t)-bits : left / right;
    case OP_REM:
        return right == -1 ? 0 : left % right;
    case OP_SHL:
        return (int32_t)(bits << (right & 31));
    case OP_SHR:
        return left >> (right & 31);
    case OP_USHR:
        return (int32_t)(bits >> (right & 31));
    case OP_AND:
        return left & right;
    case OP_OR:
        return left | right;
    default:
        return left ^ right;
    }
}

/* An index stays below an array's length, or falls below it, when something is taken from it. */
static Fact sum(const Fact *left, int64_t low, int64_t high) {
    Fact fact = fact_between(left->low + low, left->high + high);
    if (high <= 0 && left->low + low >= INT32_MIN)
        fact.below = high < 0 && left->length_of != NO_SLOT ? left->length_of : left->below;
    return fact;
}

static Fact shifted(Opcode opcode, const Fact *left, uint32_t distance) {
    if (opcode == OP_SHL)
        return fact_between((int64_t)left->low * (1LL << distance), (int64_t)left->high * (1LL << distance));
    if (opcode == OP_SHR || left->low >= 0)
        return fact_between(left->low >> distance, left->high >> distance);
    return fact_between(0, UINT32_MAX >> distance);
}

Fact fact_of_operation(Opcode opcode, const Fact *left, const Fact *right) {
    bool divides = opcode == OP_DIV || opcode == OP_REM;
    if (fact_is_constant(left) && fact_is_constant(right) && !(divides && right->low == 0)) {
        int32_t value = fold(opcode, left->low, right->low);
        return fact_between(value, value);
    }
    bool are_natural = left->low >= 0 && right->low >= 0;
    Fact fact = fact_unknown;
    if (opcode == OP_ADD)
        return sum(left, right->low, right->high);
    if (opcode == OP_SUB)
        return sum(left, -(int64_t)right->high, -(int64_t)right->low);
    if (opcode_in(opcode, OPS_SHIFT) && fact_is_constant(right))
        return shifted(opcode, left, (uint32_t)right->low & 31);
    if (opcode == OP_AND && (left->low >= 0 || right->low >= 0)) {
        fact = fact_between(
            0, least(left->low >= 0 ? left->high : INT32_MAX, right->low >= 0 ? right->high : INT32_MAX));
        fact.below = right->low >= 0 ? right->below : left->below;
    } else if (are_natural && opcode == OP_MUL) {
        fact = fact_between((int64_t)left->low * right->low, (int64_t)left->high * right->high);
    } else if (are_natural && opcode == OP_DIV) {
        fact = fact_between(0, left->high / greatest(right->low, 1));
    } else if (are_natural && opcode == OP_REM) {
        fact = fact_between(0, least(left->high, greatest(right->high, 1) - 1));
        fact.below = right->length_of;
    } else if (are_natural && opcode_in(opcode, OPS_EITHER_BIT)) {
        /* No bit is set above the highest that either may have. */
        fact = fact_between(0, UINT32_MAX >> __builtin_clz((uint32_t)(left->high | right->high | 1)));
    }
    return fact;
}

void fact_merge(Fact *into, const Fact *other) {
    bool are_alike = !((into->flags ^ other->flags) & FACT_ARRAY);
    into->low = are_alike ? least(into->low, other->low) : INT32_MIN;
    into->high = are_alike ? greatest(into->high, other->high) : INT32_MAX;
    into->flags &= other->flags;
    if (into->below != other->below)
        into->below = NO_SLOT;
    if (into->length_of != other->length_of)
        into->length_of = NO_SLOT;
}

/* It does if merging it into the claim weakens nothing. */
bool fact_implies(const Fact *known, const Fact *claimed) {
    Fact merged = *claimed;
    fact_merge(&merged, known);
    return merged.low == claimed->low && merged.high == claimed->high && merged.flags == claimed->flags &&
           merged.below == claimed->below && merged.length_of == claimed->length_of;
}

bool facts_in_bounds(const Compiler *compiler, int32_t array, Operand index) {
    const Fact *length = fact_at(compiler, array);
    Fact value = fact_of(compiler, index);
    return value.low >= 0 &&
           (value.below == array || (length->flags & FACT_ARRAY && value.high < length->low));
}

void facts_note_array(Compiler *compiler, int32_t array, int32_t least_length) {
    Fact *fact = fact_at(compiler, array);
    if (!(fact->flags & FACT_ARRAY)) {
        /* Past an access that is bound to fail, a constant null may seem to be an array. It must stay
         * findable. */
        if (fact_is_constant(fact))
            return;
        *fact = (Fact){0, LONGEST_ARRAY, NO_SLOT, NO_SLOT, FACT_ARRAY | FACT_NOT_ZERO, fact->place};
    }
    fact->low = least(greatest(fact->low, least_length), fact->high);
}

/* Facts that contradict each other belong to code that never runs, so any will do. */
static void narrow(Fact *fact, int64_t low, int64_t high) {
    if (fact->flags & FACT_ARRAY || low > fact->high || high < fact->low)
        return;
    fact->low = low > fact->low ? (int32_t)low : fact->low;
    fact->high = high < fact->high ? (int32_t)high : fact->high;
}

static void note_below(Compiler *compiler, Fact *fact, uint8_t array) {
    if (array != NO_SLOT) {
        fact->below = array;
        compiler->related |= slot_bit(array);
    }
}

void facts_note_in_bounds(Compiler *compiler, int32_t array, Operand index) {
    facts_note_array(compiler, array,
                     least(greatest(fact_of(compiler, index).low, 0), LONGEST_ARRAY - 1) + 1);
    const Fact *length = fact_at(compiler, array);
    if (!index.is_constant && length->flags & FACT_ARRAY && length->high > 0) {
        Fact *fact = fact_at(compiler, index.value);
        narrow(fact, 0, length->high - 1);
        if (fact->below == NO_SLOT)
            note_below(compiler, fact, (uint8_t)array);
    }
}

int32_t facts_decide(const Compiler *compiler, ThumbCondition condition, Operand left, Operand right) {
    Fact a = fact_of(compiler, left);
    Fact b = fact_of(compiler, right);
    int32_t verdict = -1;
    if (condition == LT || condition == GE)
        verdict = a.high < b.low || (a.below != NO_SLOT && a.below == b.length_of) ? 1
                  : a.low >= b.high                                                ? 0
                                                                                   : -1;
    else if (a.high < b.low || a.low > b.high ||
             (right.is_constant && right.value == 0 && fact_is_not_zero(&a)))
        verdict = 0;
    else if (left.is_constant && right.is_constant)
        verdict = 1;
    return verdict < 0 || condition == LT || condition == EQ ? verdict : !verdict;
}

void facts_assume(Compiler *compiler, ThumbCondition condition, Operand left, Operand right) {
    Fact a = fact_of(compiler, left);
    Fact b = fact_of(compiler, right);
    Fact *first = left.is_constant ? &a : fact_at(compiler, left.value);
    Fact *second = right.is_constant ? &b : fact_at(compiler, right.value);
    if (condition == LT) {
        narrow(first, INT32_MIN, b.high - 1LL);
        narrow(second, a.low + 1LL, INT32_MAX);
        note_below(compiler, first, b.length_of != NO_SLOT ? b.length_of : b.below);
    } else if (condition == GE) {
        narrow(first, b.low, INT32_MAX);
        narrow(second, INT32_MIN, a.high);
        note_below(compiler, second, a.below);
    } else if (condition == NE && right.is_constant && right.value == 0) {
        first->flags |= FACT_NOT_ZERO;
    }
}

void facts_assign(Compiler *compiler, int32_t slot, Fact fact) {
    if (slot == compiler->last_shift.source || slot == compiler->last_shift.result)
        compiler->last_shift.end = 0;
    fact.place = NO_REGISTER;
    *fact_at(compiler, slot) = fact;
    if (fact.length_of != NO_SLOT)
        compiler->related |= slot_bit(fact.length_of);
    if (!slots_have(compiler->related, (uint32_t)slot))
        return;
    for (Fact *other = compiler->machine->facts;
         other < compiler->machine->facts + compiler->graph.slot_count; other++) {
        if (other->below == slot)
            other->below = NO_SLOT;
        if (other->length_of == slot)
            other->length_of = NO_SLOT;
    }
}
