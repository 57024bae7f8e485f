#include "vm/compile/thumb2/thumb.h"

enum { OPERATION_MASK = 15, NOP = 0xBF00 };

void thumb_half(Thumb *code, uint32_t half) {
    if (code->size + 2 <= code->capacity)
        *(uint16_t *)(code->bytes + code->size) = (uint16_t)half;
    code->size += 2;
}

void thumb_wide(Thumb *code, uint32_t first, uint32_t second) {
    if (code->size + 4 <= code->capacity) {
        uint16_t *halves = (uint16_t *)(code->bytes + code->size);
        halves[0] = (uint16_t)first;
        halves[1] = (uint16_t)second;
    }
    code->size += 4;
}

void thumb_word(Thumb *code, uint32_t word) {
    thumb_wide(code, word, word >> 16);
}

void thumb_align(Thumb *code) {
    if (code->size % 4 != 0)
        thumb_half(code, NOP);
}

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

bool thumb_is_immediate(uint32_t value) {
    return modified_immediate(value) >= 0;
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

void thumb_alu(Thumb *code, Alu operation, Register to, Register left, Register right, uint32_t shift) {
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
    else if (bits >= 0)
        with_twelve_bits(code, 0xF000 | wide_operation(operation) | left, to, (uint32_t)bits);
    else if (is_sum && value < 4096 && !(operation & SET_FLAGS))
        with_twelve_bits(code, (kind == ALU_ADD ? 0xF200 : 0xF2A0) | left, to, value);
    else
        return false;
    return true;
}

bool thumb_alu_immediate(Thumb *code, Alu operation, Register to, Register left, uint32_t value) {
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
    thumb_wide(code, 0xF3C0 | left,
               to << 8 | (31U - (uint32_t)__builtin_clz(value))); /* UBFX of the low bits. */
    return true;
}

void thumb_move(Thumb *code, Register to, Register from) {
    if (to != from)
        thumb_half(code, 0x4600 | (to & 8) << 4 | from << 3 | (to & 7));
}

void thumb_extend(Thumb *code, Extension extension, Register to, Register from) {
    if ((to | from) < 8)
        thumb_half(code, 0xB200 | extension << 6 | from << 3 | to);
    else
        thumb_wide(code, 0xFA0F | (extension & 1) << 6 | (extension & 2) << 3, 0xF080 | to << 8 | from);
}

void thumb_divide(Thumb *code, Register to, Register left, Register right) {
    thumb_wide(code, 0xFB90 | left, 0xF0F0 | to << 8 | right);
}

void thumb_multiply_long(Thumb *code, Register low, Register high, Register left, Register right) {
    thumb_wide(code, 0xFBA0 | left, low << 12 | high << 8 | right);
}

void thumb_multiply(Thumb *code, Register to, Register left, Register right, Register addend,
                    bool subtracts) {
    thumb_wide(code, 0xFB00 | left, addend << 12 | to << 8 | (uint32_t)subtracts << 4 | right);
}

void thumb_constant(Thumb *code, Register to, uint32_t value, Alu flags) {
    if (to < 8 && value < 256 && flags != KEEP_FLAGS) {
        thumb_half(code, 0x2000 | to << 8 | value);
    } else if (!thumb_alu_immediate(code, ALU_ORR | KEEP_FLAGS, to, PC, value)) {
        with_twelve_bits(code, 0xF240 | (value >> 12 & 15), to, value & 0xFFF);
        if (value >> 16 != 0)
            with_twelve_bits(code, 0xF2C0 | value >> 28, to, value >> 16 & 0xFFF);
    }
}

void thumb_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance) {
    if (distance == 0)
        thumb_move(code, to, from);
    else if ((to | from) < 8 && kind != SHIFT_ROR)
        thumb_half(code, kind << 11 | distance << 6 | from << 3 | to);
    else
        thumb_alu(code, ALU_ORR, to, PC, from, thumb_shifted(kind, distance));
}

void thumb_shift_by(Thumb *code, ShiftKind kind, Register to, Register from, Register distance) {
    thumb_wide(code, 0xFA00 | kind << 5 | from, 0xF000 | to << 8 | distance);
}

static const uint16_t wide_transfers[] = {0xF840, 0xF820, 0xF800, 0xF910, 0xF850, 0xF830, 0xF810, 0xF930};

void thumb_transfer(Thumb *code, Transfer transfer, Register value, Register base, int32_t offset) {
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

void thumb_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index,
                            uint32_t scale) {
    if ((value | base | index) < 8 && scale == 0)
        thumb_half(code, 0x5000 | transfer << 9 | index << 6 | base << 3 | value);
    else
        thumb_wide(code, wide_transfers[transfer] | base, value << 12 | scale << 4 | index);
}

void thumb_transfer_pair(Thumb *code, bool loads, Register first, Register second, Register base,
                         int32_t offset) {
    thumb_wide(code, (offset < 0 ? 0xE940 : 0xE9C0) | (uint32_t)loads << 4 | base,
               first << 12 | second << 8 | (uint32_t)(offset < 0 ? -offset : offset) / 4);
}

void thumb_push(Thumb *code, Register base, uint32_t registers) {
    thumb_wide(code, 0xE920 | base, registers);
}

void thumb_pop(Thumb *code, Register base, uint32_t registers) {
    thumb_wide(code, 0xE8B0 | base, registers);
}

void thumb_if(Thumb *code, ThumbCondition condition, bool has_else) {
    thumb_half(code, 0xBF00 | condition << 4 | (has_else ? (~condition & 1) << 3 | 4 : 8));
}

static void far_branch(Thumb *code, uint32_t second, int32_t distance) {
    uint32_t bits = (uint32_t)(distance - 4);
    uint32_t sign = bits >> 24 & 1;
    thumb_wide(code, 0xF000 | sign << 10 | (bits >> 12 & 0x3FF),
               second | ((~bits >> 23 ^ sign) & 1) << 13 | ((~bits >> 22 ^ sign) & 1) << 11 |
                   (bits >> 1 & 0x7FF));
}

void thumb_branch(Thumb *code, ThumbCondition condition, int32_t distance) {
    uint32_t bits = (uint32_t)(distance - 4);
    if (condition == ALWAYS)
        far_branch(code, 0x9000, distance);
    else
        thumb_wide(code, 0xF000 | (bits >> 20 & 1) << 10 | condition << 6 | (bits >> 12 & 0x3F),
                   0x8000 | (bits >> 18 & 1) << 13 | (bits >> 19 & 1) << 11 | (bits >> 1 & 0x7FF));
}

void thumb_branch_short(Thumb *code, ThumbCondition condition, int32_t distance) {
    uint32_t halves = (uint32_t)(distance - 4) >> 1;
    thumb_half(code,
               condition == ALWAYS ? 0xE000 | (halves & 0x7FF) : 0xD000 | condition << 8 | (halves & 0xFF));
}

void thumb_branch_if_zero(Thumb *code, bool is_zero, Register low, uint32_t distance) {
    uint32_t halves = (distance - 4) / 2;
    thumb_half(code, (is_zero ? 0xB100 : 0xB900) | (halves >> 5) << 9 | (halves & 31) << 3 | low);
}

void thumb_call(Thumb *code, int32_t distance) {
    far_branch(code, 0xD000, distance);
}

void thumb_call_register(Thumb *code, Register target) {
    thumb_half(code, 0x4780 | target << 3);
}

void thumb_table_branch(Thumb *code, Register index) {
    thumb_wide(code, 0xE8DF, 0xF010 | index);
}

void thumb_float_move_pair(Thumb *code, bool to_unit, uint32_t unit_register, Register low, Register high) {
    thumb_wide(code, (to_unit ? 0xEC40 : 0xEC50) | high, low << 12 | 0xB10 | unit_register);
}

void thumb_float_move(Thumb *code, bool to_unit, Register value) {
    thumb_wide(code, to_unit ? 0xEE00 : 0xEE10, value << 12 | 0xA10);
}

void thumb_float(Thumb *code, FloatOperation operation, bool is_double) {
    static const uint16_t forms[][2] = {{0xEE30, 0xA00}, {0xEE30, 0xA40}, {0xEE20, 0xA00}, {0xEE80, 0xA00},
                                        {0xEEB4, 0xA40}, {0xEEB8, 0xAC0}, {0xEEBD, 0xAC0}};
    uint32_t second_operand = operation > VCMP ? 0 : is_double ? 0x01 : 0x20;
    thumb_wide(code, forms[operation][0], forms[operation][1] | (uint32_t)is_double << 8 | second_operand);
    if (operation == VCMP)
        thumb_wide(code, 0xEEF1, 0xFA10); /* VMRS APSR_nzcv, FPSCR */
}
