/*
 * Encodes Thumb-1 instructions (ARMv6-M). It knows nothing of Java. Registers are r0 to r7, and arithmetic
 * sets the flags, except where a function says otherwise.
 */
#pragma once

#include "vm/compile/thumb/thumb.h"

/* These combine two registers into the first. Comparisons keep it, and NEGATE and NOT do not read it. */
typedef enum {
    DATA_AND,
    DATA_EOR,
    DATA_LSL,
    DATA_LSR,
    DATA_ASR,
    DATA_ADC,
    DATA_SBC,
    DATA_ROR,
    DATA_TEST,
    DATA_NEGATE,
    DATA_COMPARE,
    DATA_COMPARE_NEGATIVE,
    DATA_ORR,
    DATA_MUL,
    DATA_BIC,
    DATA_NOT,
} DataOperation;

enum { THUMB1_LARGEST_NUMBER = 255, THUMB1_LARGEST_SHORT_NUMBER = 7, THUMB1_LARGEST_OFFSET = 31 };

void thumb1_data(Thumb *code, DataOperation operation, Register to, Register right);
void thumb1_sum(Thumb *code, bool subtracts, Register to, Register left, Register right);

/* One instruction for a short number, or if the registers are the same; and otherwise a move first. */
void thumb1_sum_number(Thumb *code, bool subtracts, Register to, Register left, uint8_t number);

/* Any amount, in as many steps as that takes. Nothing for zero. */
void thumb1_advance(Thumb *code, Register pointer, int32_t amount);

/* Of any two registers of the core. The first keeps the flags. */
void thumb1_add_any(Thumb *code, Register to, Register right);
void thumb1_compare(Thumb *code, Register left, Register right);

void thumb1_compare_number(Thumb *code, Register left, uint8_t number);
void thumb1_number(Thumb *code, Register to, uint8_t number);

/* False, having put nothing, if two instructions cannot do it. */
bool thumb1_constant(Thumb *code, Register to, uint32_t value);

/* Not a rotation. */
void thumb1_shift(Thumb *code, ShiftKind kind, Register to, Register from, uint32_t distance);

/* It keeps the flags, as loads and stores do. */
void thumb1_extend(Thumb *code, Widening widening, Register to, Register from);

/* The offset is up to THUMB1_LARGEST_OFFSET times the size. A signed load takes a second instruction. */
void thumb1_transfer(Thumb *code, Transfer transfer, Register value, Register base, uint32_t offset);
void thumb1_transfer_indexed(Thumb *code, Transfer transfer, Register value, Register base, Register index);

/* LDMIA and STMIA, with write-back. */
void thumb1_transfer_many(Thumb *code, bool loads, Register base, uint32_t registers);

/* From a word that lies `distance` bytes from the instruction's address, once that is rounded down to a word.
 */
void thumb1_load_literal(Thumb *code, Register to, uint32_t distance);

/* The distance counts from the first instruction. One beyond 2 KiB takes a BL, and so spoils lr. */
void thumb1_branch(Thumb *code, Condition condition, int32_t distance);

/* Whether the instruction is arithmetic that leaves the N and Z flags telling of its result, in `holder`. */
bool thumb1_sets_flags_by(uint32_t instruction, Register holder);
