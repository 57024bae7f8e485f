#include "vm/compile/thumb2/encode.h"

enum { OPERATION_MASK = 15 };

/* The twelve bits that stand for the value, or -1. */
static int32_t modified_immediate(uint32_t value) {
    uint32_t low = value & 0xFF;
    uint32_t second = value >> 8 & 0xFF;
    if (value == low)
        return (int32_t)low;
    if (value == low * 0x00010001)
        return (int32_t)(0x100 | low);
    if (value == second * 0x01000100)
        return (int32_t)(0x200 | second);
    if (value == low * 0x01010101)
        return (int32_t)(0x300 | low);
    uint32_t zeros = (uint32_t)__builtin_clz(value);
    uint32_t byte = value >> (24 - zeros);
    return byte << (24 - zeros) == value ? (int32_t)((zeros + 8) << 7 | (byte & 0x7F)) : -1;
}

static void with_twelve_bits(Thumb *code, uint32_t first, Register to, uint32_t bits) {
    thumb_wide(code, first | (bits >> 11 & 1) << 10,
               (bits >> 8 & 7) << 12 | (uint32_t)to << 8 | (bits & 0xFF));
}

static uint32_t wide_operation(Alu operation) {
    return (operation & OPERATION_MASK) << 5 | (operation & SET_FLAGS);
}

static bool short_alu(Thumb *code, Alu operation, Register to, Register left, Register right) {
    static const uint8_t two_operand_forms[] = {
        [ALU_AND] = 0x10, [ALU_BIC] = 0x1E, [ALU_ORR] = 0x1C, [ALU_EOR] = 0x11,
        [ALU_ADC] = 0x15, [ALU_SBC] = 0x16, [ALU_RSB] = 0};
    uint32_t kind = operation & OPERATION_MASK;
    if (to == right && kind != ALU_BIC && kind != ALU_ORN && kind <= ALU_ADC) {
        right = left;
        left = to;
    }
    bool is_low = (to | left | right) < 8 && !(operation & KEEP_FLAGS);
    if (to == PC && kind == ALU_SUB)
        thumb_half(code, (left | right) < 8 ? 0x4280 | right << 3 | left
                                            : 0x4500 | (left & 8) << 4 | right << 3 | (left & 7));
    else if (to == PC && kind == ALU_AND && (left | right) < 8)
        thumb_half(code, 0x4200 | right << 3 | left);
    else if (is_low && (kind == ALU_ADD || kind == ALU_SUB))
        thumb_half(code, (kind == ALU_ADD ? 0x1800 : 0x1A00) | right << 6 | left << 3 | to);
    else if (kind == ALU_ADD && to == left && !(operation & SET_FLAGS))
        thumb_half(code, 0x4400 | (to & 8) << 4 | right << 3 | (to & 7));
    else if (is_low && to == left && two_operand_forms[kind] != 0)
        thumb_half(code, 0x4000 | (two_operand_forms[kind] & 15U) << 6 | right << 3 | to);
    else
        return false;
    return true;
}

void thumb2_alu(Thumb *code, Alu operation, Register to, Register left, Register right, uint32_t shift) {
    if (shift != 0 || !short_alu(code, operation, to, left, right))
        thumb_wide(code, 0xEA00 | wide_operation(operation) | left,
                   (shift >> 2 & 7) << 12 | to << 8 | (shift & 3) << 6 | (shift >> 5) << 4 | right);
}

static bool exact_immediate(Thumb *code, Alu operation, Register to, Register left, uint32_t value) {
    uint32_t kind = operation & OPERATION_MASK;
    bool is_sum = kind == ALU_ADD || kind == ALU_SUB;
    bool is_short = is_sum && left < 8 && !(operation & KEEP_FLAGS);
    int32_t bits = modified_immediate(value);
    if (is_short && kind == ALU_SUB && to == PC && value < 256)
        thumb_half(code, 0x2800 | left << 8 | value);
    else if (is_short && to == left && value < 256)
        thumb_half(code, (kind == ALU_ADD ? 0x3000 : 0x3800) | to << 8 | value);
    else if (is_short && to < 8 && value < 8)
        thumb_half(code, (kind == ALU_ADD ? 0x1C00 : 0x1E00) | value << 6 | left << 3 | to);
    else if (kind == ALU_RSB && value == 0 && (to | left) < 8 && !(operation & KEEP_FLAGS))
        thumb_half(code, 0x4240 | left << 3 | to);
    else if (bits >= 0)
        with_twelve_bits(code, 0xF000 | wide_operation(operation) | left, to, (uint32_t)bits);
    else if (is_sum && value < 4096 && !(operation & SET_FLAGS))
        with_twelve_bits(code, (kind == ALU_ADD ? 0xF200 : 0xF2A0) | left, to, value);
    else
        return false;
    return true;
}

bool thumb2_alu_immediate(Thumb *code, Alu operation, Register to, Register left, uint32_t value) {
    uint32_t kind = operation & OPERATION_MASK;
    uint32_t flags = operation - kind;
    /* Adding the negative gives the same flags, for any value but 0 and the most negative. */
    if (kind == ALU_ADD || kind == ALU_SUB) {
        Alu opposite = (kind ^ ALU_ADD ^ ALU_SUB) | flags;
        bool negates = (int32_t)value < 0 && value != 1U << 31;
        return exact_immediate(code, negates ? opposite : operation, to, left, negates ? -value : value) ||
               exact_immediate(code, negates ? operation : opposite, to, left, negates ? value : -value);
    }
    if (exact_immediate(code, operation, to, left, value))
        return true;
    /* A test has no complement: BICS cannot discard its result. */
    if (to != PC && (kind <= ALU_ORN || kind == ALU_ADC || kind == ALU_SBC)) {
        if (exact_immediate(code, (kind ^ 1) | flags, to, left, ~value))
            return true;
    }
    if (kind != ALU_AND || flags & SET_FLAGS || value == UINT32_MAX || (value & (value + 1)) != 0)
        return false;
    thumb2_extract(code, to, left, 0, 32U - (uint32_t)__builtin_clz(value));
    return true;
}

void thumb2_extend(Thumb *code, Widening widening, Register to, Register from) {
    if ((to | from) < 8)
        thumb_half(code, 0xB200 | widening << 6 | from << 3 | to);
    else
        thumb_wide(code, 0xFA0F | (widening & 1) << 6 | (widening & 2) << 3, 0xF080 | to << 8 | from);
}

void thumb2_divide(Thumb *code, Register to, Register left, Register right) {
    thumb_wide(code, 0xFB90 | left, 0xF0F0 | to << 8 | right);
}

void thumb2_multiply_long(Thumb *code, bool is_signed, bool adds, Register low, Register high, Register left,
                          Register right) {
    thumb_wide(code, 0xFB80 | (uint32_t)adds << 6 | (uint32_t)!is_signed << 5 | left,
               low << 12 | high << 8 | right);
}

void thumb2_extract(Thumb *code, Register to, Register from, uint32_t first, uint32_t count) {
    thumb_wide(code, 0xF3C0 | from, (first >> 2) << 12 | to << 8 | (first & 3) << 6 | (count - 1));
}

void thumb2_multiply(Thumb *code, Register to, Register left, Register right, Register addend,
                     bool subtracts) {
    if (addend == PC && (to | left | right) < 8 && (to == left || to == right))
        thumb_half(code, 0x4340 | (to == right ? left : right) << 3 | to);
    else
        thumb_wide(code, 0xFB00 | left, addend << 12 | to << 8 | (uint32_t)subtracts << 4 | right);
}

bool thumb2_constant(Thumb *code, Register to, uint32_t value) {
    if (to < 8 && value < 256)
        thumb_half(code, 0x2000 | to << 8 | value);
    else if (!thumb2_alu_immediate(code, ALU_ORR | KEEP_FLAGS, to, PC, value))
        return value <= UINT16_MAX && (with_twelve_bits(code, 0xF240 | value >> 12, to, value & 0xFFF), true);
    return true;
}

void thumb2_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance) {
    if (distance == 0)
        thumb_move(code, to, from);
    else if ((to | from) < 8 && kind != SHIFT_ROR)
        thumb_half(code, kind << 11 | distance << 6 | from << 3 | to);
    else
        thumb2_alu(code, ALU_ORR, to, PC, from, thumb_shifted(kind, distance));
}

void thumb2_shift_by(Thumb *code, ShiftKind kind, Register to, Register from, Register distance) {
    if ((to | distance) < 8 && to == from)
        thumb_half(code, (kind == SHIFT_ROR ? 0x41C0 : 0x4080 + (kind << 6)) | distance << 3 | to);
    else
        thumb_wide(code, 0xFA00 | kind << 5 | from, 0xF000 | to << 8 | distance);
}

static const uint16_t wide_transfers[] = {0xF840, 0xF820, 0xF800, 0xF910, 0xF850, 0xF830, 0xF810, 0xF930};

void thumb2_transfer(Thumb *code, Transfer transfer, Register value, Register base, int32_t offset) {
    static const uint16_t short_forms[] = {0x6000, 0x8000, 0x7000, 0, 0x6800, 0x8800, 0x7800, 0};
    uint32_t scale = 2 - (transfer & 3U);
    uint32_t bytes = (uint32_t)offset;
    if ((value | base) < 8 && short_forms[transfer] != 0 && bytes >> scale < 32 &&
        bytes >> scale << scale == bytes)
        thumb_half(code, short_forms[transfer] | bytes >> scale << 6 | base << 3 | value);
    else if (offset >= 0)
        thumb_wide(code, wide_transfers[transfer] | 0x80 | base, value << 12 | bytes);
    else
        thumb_wide(code, wide_transfers[transfer] | base, value << 12 | 0xC00 | -bytes);
}

void thumb2_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index,
                             uint32_t scale) {
    if ((value | base | index) < 8 && scale == 0)
        thumb_half(code, 0x5000 | transfer << 9 | index << 6 | base << 3 | value);
    else
        thumb_wide(code, wide_transfers[transfer] | base, value << 12 | scale << 4 | index);
}

void thumb2_transfer_pair(Thumb *code, bool loads, Register first, Register second, Register base,
                          int32_t offset) {
    thumb_wide(code, (offset < 0 ? 0xE940 : 0xE9C0) | (uint32_t)loads << 4 | base,
               first << 12 | second << 8 | (uint32_t)(offset < 0 ? -offset : offset) / 4);
}

void thumb2_load_literal(Thumb *code, Register to, uint32_t distance) {
    if (to < 8)
        thumb_half(code, 0x4800 | to << 8 | (distance - 4) / 4);
    else
        thumb_wide(code, 0xF8DF, to << 12 | (distance - 4));
}

void thumb2_push(Thumb *code, Register base, uint32_t registers) {
    if ((registers & (registers - 1)) == 0)
        thumb_wide(code, 0xF840 | base, (uint32_t)__builtin_ctz(registers) << 12 | 0xD04);
    else
        thumb_wide(code, 0xE920 | base, registers);
}

void thumb2_pop(Thumb *code, Register base, uint32_t registers) {
    if ((registers & (registers - 1)) == 0)
        thumb_wide(code, 0xF850 | base, (uint32_t)__builtin_ctz(registers) << 12 | 0xB04);
    else
        thumb_wide(code, 0xE8B0 | base, registers);
}

void thumb2_if(Thumb *code, Condition condition, bool has_else) {
    thumb_half(code, 0xBF00 | condition << 4 | (has_else ? (~condition & 1) << 3 | 4 : 8));
}

void thumb2_branch(Thumb *code, Condition condition, int32_t distance) {
    uint32_t bits = (uint32_t)(distance - 4);
    if (condition == ALWAYS)
        thumb_far_branch(code, 0x9000, distance);
    else
        thumb_wide(code, 0xF000 | (bits >> 20 & 1) << 10 | condition << 6 | (bits >> 12 & 0x3F),
                   0x8000 | (bits >> 18 & 1) << 13 | (bits >> 19 & 1) << 11 | (bits >> 1 & 0x7FF));
}

void thumb2_branch_if_zero(Thumb *code, bool is_zero, Register low, uint32_t distance) {
    uint32_t halves = (distance - 4) / 2;
    thumb_half(code, (is_zero ? 0xB100 : 0xB900) | (halves >> 5) << 9 | (halves & 31) << 3 | low);
}

void thumb2_table_branch(Thumb *code, Register index) {
    thumb_wide(code, 0xE8DF, 0xF010 | index);
}

void thumb2_float_move(Thumb *code, bool to_unit, uint32_t single, Register value) {
    thumb_wide(code, (to_unit ? 0xEE00 : 0xEE10) | single >> 1, value << 12 | 0xA10 | (single & 1) << 7);
}

void thumb2_float_move_pair(Thumb *code, bool to_unit, uint32_t pair, Register low, Register high) {
    thumb_wide(code, (to_unit ? 0xEC40 : 0xEC50) | high, low << 12 | 0xB10 | pair >> 1);
}

void thumb2_float_transfer(Thumb *code, bool loads, uint32_t single, Register base, uint32_t offset) {
    thumb_wide(code, 0xED80 | (single & 1) << 6 | (uint32_t)loads << 4 | base,
               (single >> 1) << 12 | 0xA00 | offset / 4);
}

void thumb2_float(Thumb *code, UnitOperation operation, bool is_double, uint32_t to, uint32_t left,
                  uint32_t right) {
    static const uint16_t forms[][2] = {{0xEE30, 0xA00}, {0xEE30, 0xA40}, {0xEE20, 0xA00}, {0xEE80, 0xA00},
                                        {0xEEB4, 0xA40}, {0xEEB8, 0xAC0}, {0xEEBD, 0xAC0}, {0xEEB1, 0xA40},
                                        {0xEEB0, 0xAC0}, {0xEEB1, 0xAC0}, {0xEEB0, 0xA40}};
    left = operation >= VCMP ? 0 : left;
    thumb_wide(code, forms[operation][0] | (to & 1) << 6 | left >> 1,
               forms[operation][1] | (to >> 1) << 12 | (uint32_t)is_double << 8 | (left & 1) << 7 |
                   (right & 1) << 5 | right >> 1);
    if (operation == VCMP)
        thumb_wide(code, 0xEEF1, 0xFA10); /* VMRS APSR_nzcv, FPSCR */
}
