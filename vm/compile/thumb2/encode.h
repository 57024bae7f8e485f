/* Encodes Thumb-2 instructions (ARMv7-M), each in its shortest form. It knows nothing of Java. */
#pragma once

#include "vm/compile/thumb/thumb.h"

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

/* With PC as `to` and SET_FLAGS, these compare or test. */
void thumb2_alu(Thumb *code, Alu operation, Register to, Register left, Register right, uint32_t shift);

/* False, having put nothing, if no form of the operation takes the value. */
bool thumb2_alu_immediate(Thumb *code, Alu operation, Register to, Register left, uint32_t value);

/* These keep the flags. */
void thumb2_extend(Thumb *code, Widening widening, Register to, Register from);
void thumb2_divide(Thumb *code, Register to, Register left, Register right);
void thumb2_multiply_long(Thumb *code, bool is_signed, bool adds, Register low, Register high, Register left,
                          Register right);
void thumb2_extract(Thumb *code, Register to, Register from, uint32_t first, uint32_t count);

/* `addend` may be PC for none, and then it may change the flags. */
void thumb2_multiply(Thumb *code, Register to, Register left, Register right, Register addend,
                     bool subtracts);

/* These may change the flags. The first is false, having put nothing, if one instruction cannot do it. */
bool thumb2_constant(Thumb *code, Register to, uint32_t value);
void thumb2_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance);
void thumb2_shift_by(Thumb *code, ShiftKind kind, Register to, Register from, Register distance);

/* The offset lies between -255 and 4095. */
void thumb2_transfer(Thumb *code, Transfer transfer, Register value, Register base, int32_t offset);
void thumb2_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index,
                             uint32_t scale);

/* The offset is a multiple of four, from -1020 to 1020. */
void thumb2_transfer_pair(Thumb *code, bool loads, Register first, Register second, Register base,
                          int32_t offset);

/* From a word that lies `distance` bytes from the instruction's address, once that is rounded down to a word.
 */
void thumb2_load_literal(Thumb *code, Register to, uint32_t distance);

/* STMDB and LDMIA with write-back, or what does the same for one register. */
void thumb2_push(Thumb *code, Register base, uint32_t registers);
void thumb2_pop(Thumb *code, Register base, uint32_t registers);

/* IT for one instruction, or ITE for two. */
void thumb2_if(Thumb *code, Condition condition, bool has_else);

/* Distances count from the instruction's own address. */
void thumb2_branch(Thumb *code, Condition condition, int32_t distance);
void thumb2_branch_if_zero(Thumb *code, bool is_zero, Register low, uint32_t distance);

/* A table follows, with a halfword for each index: the distance from the table, in halfwords. */
void thumb2_table_branch(Thumb *code, Register index);

typedef enum {
    VADD,
    VSUB,
    VMUL,
    VDIV,
    VCMP,
    VCVT_FROM_INT,
    VCVT_TO_INT,
    VNEG,
    VABS,
    VSQRT,
    VMOV
} UnitOperation;

/* Here a register of the FPU is the number of a single one. A double is named by its even half. */
void thumb2_float_move(Thumb *code, bool to_unit, uint32_t single, Register value);
void thumb2_float_move_pair(Thumb *code, bool to_unit, uint32_t pair, Register low, Register high);

/* The offset is a multiple of four, up to 1020. */
void thumb2_float_transfer(Thumb *code, bool loads, uint32_t single, Register base, uint32_t offset);

/* From VCMP on, `left` is not used. VCMP compares `to` with `right`, and sets the core's flags. An int is in
 * a single. */
void thumb2_float(Thumb *code, UnitOperation operation, bool is_double, uint32_t to, uint32_t left,
                  uint32_t right);
