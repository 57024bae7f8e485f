/* Encodes the Thumb instructions that every Cortex-M has, and that the compiler needs outside its back ends.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The FPU's single registers follow the core's. */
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
    S0,
    REGISTER_COUNT = S0 + 12,
    NO_REGISTER = 0xFF
} Register;

/* Counts the bytes put, and stores those that fit. */
typedef struct {
    uint8_t *bytes;
    uint32_t size;
    uint32_t capacity;
} Thumb;

/* Flipping the low bit negates one. */
typedef enum { EQ, NE, HS, LO, MI, PL, VS, VC, HI, LS, GE, LT, GT, LE, ALWAYS } Condition;

typedef enum { SHIFT_LSL, SHIFT_LSR, SHIFT_ASR, SHIFT_ROR } ShiftKind;

/* A shifted operand is its kind * 32 + a distance from 1 to 31, or 0 for none. */
static inline uint32_t thumb_shifted(ShiftKind kind, uint32_t distance) {
    return distance == 0 ? 0 : kind * 32U + distance;
}

/* In the order of the 16-bit register-offset forms. */
typedef enum { STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB, LDRSH } Transfer;

/* The logarithm of the bytes that it moves. */
static inline uint32_t thumb_transfer_scale(Transfer transfer) {
    return transfer == LDRSB ? 0 : transfer == LDRSH ? 1 : 2 - (transfer & 3U);
}

typedef enum { SXTH, SXTB, UXTH, UXTB } Widening;

enum { THUMB_NOP = 0xBF00 };

static inline __attribute__((always_inline)) void thumb_half(Thumb *code, uint32_t half) {
    if (code->size + 2 <= code->capacity)
        *(uint16_t *)(code->bytes + code->size) = (uint16_t)half;
    code->size += 2;
}

void thumb_wide(Thumb *code, uint32_t first, uint32_t second);
void thumb_word(Thumb *code, uint32_t word);
void thumb_align(Thumb *code);

/* Between any two core registers. It keeps the flags. */
void thumb_move(Thumb *code, Register to, Register from);

/* Distances count from the instruction's own address. The short branch reaches -252 to 258, or with ALWAYS
 * -2044 to 2050. */
void thumb_branch_short(Thumb *code, Condition condition, int32_t distance);
void thumb_call(Thumb *code, int32_t distance);
void thumb_call_register(Thumb *code, Register target);
void thumb_jump_register(Thumb *code, Register target);

/* BL, or with another second half-word Thumb-2's B. */
void thumb_far_branch(Thumb *code, uint32_t second, int32_t distance);

/* Where the BL at this address leads, as a distance. INT32_MIN for any other instruction. */
int32_t thumb_call_distance(const uint16_t *halves);

/*
 * A veneer stands for a method that has no machine code. It lies at a multiple of four: its first four bytes,
 * a BL to one of the VENEER routines, and the Method.
 */
#define THUMB_VENEER_START 0x46F4BF00U /* NOP; MOV R12, LR */

enum { THUMB_VENEER_ENTRY = 2, THUMB_VENEER_SIZE = 12 };

/* A jump leads a BL to what is out of its reach. It lies at a multiple of four, before a word with the
 * address.
 */
void thumb_jump(Thumb *code, bool has_thumb_2);

static inline uint32_t thumb_jump_size(bool has_thumb_2) {
    return has_thumb_2 ? 8 : 12;
}
