/* Encodes Thumb-2 instructions (ARMv7-M), each in its shortest form. It knows nothing of Java. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    R0,
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
    R7,
    R8,
    R9,
    R10,
    R11,
    R12,
    SP,
    LR,
    PC,
    NO_REGISTER = 0xFF
} Register;

/* Counts the bytes put, and stores those that fit. */
typedef struct {
    uint8_t *bytes;
    uint32_t size;
    uint32_t capacity;
} Thumb;

/* Flipping the low bit negates one. */
typedef enum { EQ, NE, HS, LO, MI, PL, VS, VC, HI, LS, GE, LT, GT, LE, ALWAYS } ThumbCondition;

/* An operation may change the flags if that makes it shorter, unless one of the last two is added to it. */
typedef enum {
    ALU_AND = 0,
    ALU_BIC = 1,
    ALU_ORR = 2,
    ALU_ORN = 3,
    ALU_EOR = 4,
    ALU_ADD = 8,
    ALU_ADC = 10,
    ALU_SBC = 11,
    ALU_SUB = 13,
    ALU_RSB = 14,
    SET_FLAGS = 16,
    KEEP_FLAGS = 32,
} Alu;

typedef enum { SHIFT_LSL, SHIFT_LSR, SHIFT_ASR, SHIFT_ROR } ShiftKind;

/* A shifted operand is its kind * 32 + a distance from 1 to 31, or 0 for none. */
static inline uint32_t thumb_shifted(ShiftKind kind, uint32_t distance) {
    return distance == 0 ? 0 : kind * 32U + distance;
}

/* In the order of the 16-bit register-offset forms. */
typedef enum { STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB, LDRSH } Transfer;

typedef enum { SXTH, SXTB, UXTH, UXTB } Extension;

typedef enum { VADD, VSUB, VMUL, VDIV, VCMP, VCVT_FROM_INT, VCVT_TO_INT } FloatOperation;

void thumb_half(Thumb *code, uint32_t half);
void thumb_wide(Thumb *code, uint32_t first, uint32_t second);
void thumb_word(Thumb *code, uint32_t word);
void thumb_align(Thumb *code);

bool thumb_is_immediate(uint32_t value);

/* With PC as `to` and SET_FLAGS, these compare or test. */
void thumb_alu(Thumb *code, Alu operation, Register to, Register left, Register right, uint32_t shift);

/* False, having put nothing, if no form of the operation takes the value. */
bool thumb_alu_immediate(Thumb *code, Alu operation, Register to, Register left, uint32_t value);

/* These keep the flags. */
void thumb_move(Thumb *code, Register to, Register from);
void thumb_extend(Thumb *code, Extension extension, Register to, Register from);
void thumb_divide(Thumb *code, Register to, Register left, Register right);
void thumb_multiply_long(Thumb *code, Register low, Register high, Register left, Register right);

/* `addend` may be PC for none. */
void thumb_multiply(Thumb *code, Register to, Register left, Register right, Register addend, bool subtracts);

/* `flags` is 0 or KEEP_FLAGS. */
void thumb_constant(Thumb *code, Register to, uint32_t value, Alu flags);
void thumb_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance);
void thumb_shift_by(Thumb *code, ShiftKind kind, Register to, Register from, Register distance);

/* The offset lies between -255 and 4095. */
void thumb_transfer(Thumb *code, Transfer transfer, Register value, Register base, int32_t offset);
void thumb_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index,
                            uint32_t scale);

/* The offset is a multiple of four, from -1020 to 1020. */
void thumb_transfer_pair(Thumb *code, bool loads, Register first, Register second, Register base,
                         int32_t offset);

/* STMDB and LDMIA, with write-back. */
void thumb_push(Thumb *code, Register base, uint32_t registers);
void thumb_pop(Thumb *code, Register base, uint32_t registers);

/* IT for one instruction, or ITE for two. */
void thumb_if(Thumb *code, ThumbCondition condition, bool has_else);

/* Distances count from the instruction's own address. The short branch reaches -252 to 258. */
void thumb_branch(Thumb *code, ThumbCondition condition, int32_t distance);
void thumb_branch_short(Thumb *code, ThumbCondition condition, int32_t distance);
void thumb_branch_if_zero(Thumb *code, bool is_zero, Register low, uint32_t distance);
void thumb_call(Thumb *code, int32_t distance);
void thumb_call_register(Thumb *code, Register target);

/* A table follows, with a halfword for each index: the distance from the table, in halfwords. */
void thumb_table_branch(Thumb *code, Register index);

/* Moves two core registers to or from d0 or d1, which for floats are s0 and s1, or s2 and s3. */
void thumb_float_move_pair(Thumb *code, bool to_unit, uint32_t unit_register, Register low, Register high);

/* Moves one to or from s0. */
void thumb_float_move(Thumb *code, bool to_unit, Register value);

/* On s0 and s1, or on d0 and d1, with the result in the first. An int is in s0. VCMP sets the core's flags.
 */
void thumb_float(Thumb *code, FloatOperation operation, bool is_double);
