#include "vm/compile/thumb1/encode.h"

void thumb1_data(Thumb *code, DataOperation operation, Register to, Register right) {
    thumb_half(code, 0x4000 | operation << 6 | right << 3 | to);
}

void thumb1_sum(Thumb *code, bool subtracts, Register to, Register left, Register right) {
    thumb_half(code, 0x1800 | subtracts << 9 | right << 6 | left << 3 | to);
}

void thumb1_sum_number(Thumb *code, bool subtracts, Register to, Register left, uint8_t number) {
    if (to != left && number <= THUMB1_LARGEST_SHORT_NUMBER)
        return thumb_half(code, 0x1C00 | subtracts << 9 | number << 6 | left << 3 | to);
    thumb_move(code, to, left);
    thumb_half(code, 0x3000 | subtracts << 11 | to << 8 | number);
}

void thumb1_advance(Thumb *code, Register pointer, int32_t amount) {
    for (uint32_t left = (uint32_t)(amount < 0 ? -amount : amount), step; left != 0; left -= step) {
        step = left < THUMB1_LARGEST_NUMBER ? left : THUMB1_LARGEST_NUMBER;
        thumb1_sum_number(code, amount < 0, pointer, pointer, (uint8_t)step);
    }
}

void thumb1_add_any(Thumb *code, Register to, Register right) {
    thumb_half(code, 0x4400 | (to & 8) << 4 | right << 3 | (to & 7));
}

void thumb1_compare(Thumb *code, Register left, Register right) {
    if ((left | right) < R8)
        return thumb1_data(code, DATA_COMPARE, left, right);
    thumb_half(code, 0x4500 | (left & 8) << 4 | right << 3 | (left & 7));
}

void thumb1_compare_number(Thumb *code, Register left, uint8_t number) {
    thumb_half(code, 0x2800 | left << 8 | number);
}

void thumb1_number(Thumb *code, Register to, uint8_t number) {
    thumb_half(code, 0x2000 | to << 8 | number);
}

bool thumb1_constant(Thumb *code, Register to, uint32_t value) {
    if (value <= 2 * THUMB1_LARGEST_NUMBER) {
        uint32_t first = value < THUMB1_LARGEST_NUMBER ? value : THUMB1_LARGEST_NUMBER;
        thumb1_number(code, to, (uint8_t)first);
        thumb1_advance(code, to, (int32_t)(value - first));
        return true;
    }
    if (~value <= THUMB1_LARGEST_NUMBER) {
        thumb1_number(code, to, (uint8_t)~value);
        thumb1_data(code, DATA_NOT, to, to);
        return true;
    }
    uint32_t zeros = (uint32_t)__builtin_ctz(value);
    if (value >> zeros > THUMB1_LARGEST_NUMBER)
        return false;
    thumb1_number(code, to, (uint8_t)(value >> zeros));
    thumb1_shift(code, SHIFT_LSL, to, to, zeros);
    return true;
}

void thumb1_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance) {
    /* To the right, a distance of 0 would mean 32. */
    thumb_half(code, (distance != 0 ? kind << 11 : 0) | distance << 6 | from << 3 | to);
}

void thumb1_extend(Thumb *code, Widening widening, Register to, Register from) {
    thumb_half(code, 0xB200 | widening << 6 | from << 3 | to);
}

void thumb1_transfer(Thumb *code, Transfer transfer, Register value, Register base, uint32_t offset) {
    static const uint8_t forms[] = {[STR] = 0x60, [STRH] = 0x80, [STRB] = 0x70, [LDRSB] = 0x78,
                                    [LDR] = 0x68, [LDRH] = 0x88, [LDRB] = 0x78, [LDRSH] = 0x88};
    thumb_half(code,
               forms[transfer] << 8 | offset >> thumb_transfer_scale(transfer) << 6 | base << 3 | value);
    if (transfer == LDRSB || transfer == LDRSH)
        thumb1_extend(code, transfer == LDRSB ? SXTB : SXTH, value, value);
}

void thumb1_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index) {
    thumb_half(code, 0x5000 | transfer << 9 | index << 6 | base << 3 | value);
}

void thumb1_transfer_many(Thumb *code, bool loads, Register base, uint32_t registers) {
    thumb_half(code, 0xC000 | loads << 11 | base << 8 | registers);
}

void thumb1_load_literal(Thumb *code, Register to, uint32_t distance) {
    thumb_half(code, 0x4800 | to << 8 | ((distance - 4) / 4 & 0xFF));
}

static bool is_within(int32_t distance, int32_t reach) {
    return distance - 4 >= -reach && distance - 4 < reach;
}

void thumb1_branch(Thumb *code, Condition condition, int32_t distance) {
    enum { CONDITIONAL_REACH = 256, REACH = 2048 };

    if (condition != ALWAYS) {
        if (is_within(distance, CONDITIONAL_REACH))
            return thumb_branch_short(code, condition, distance);
        distance -= 2;
        thumb_branch_short(code, condition ^ 1, is_within(distance, REACH) ? 4 : 6);
    }
    if (is_within(distance, REACH))
        thumb_branch_short(code, ALWAYS, distance);
    else
        thumb_call(code, distance);
}

bool thumb1_sets_flags_by(uint32_t instruction, Register holder) {
    if (instruction >> 13 == 1) /* MOVS, CMP, ADDS and SUBS with a byte. */
        return instruction >> 11 != 5 && (instruction >> 8 & 7) == holder;
    uint32_t operation = instruction >> 6 & 15;
    bool is_data = instruction >> 10 == 0x10 && operation != DATA_TEST && operation != DATA_COMPARE &&
                   operation != DATA_COMPARE_NEGATIVE;
    return (instruction >> 13 == 0 || is_data) && (instruction & 7) == holder;
}
