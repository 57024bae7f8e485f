/*
 * Variants of instructions, for the Thumb-2 interpreter. Its handlers leave their result in a register, so
 * the next instruction may TAKE an operand from there. If nothing else reads that result, the first need only
 * GIVE it, without storing it. OWN is for a field of `this`.
 *
 * A variant differs from its plain instruction only in the opcode, and the plain one may always run in its
 * place. One that takes is never the target of a jump, so only the instruction before it runs it as a
 * variant.
 */
#pragma once

#include "vm/model/code/instructions.h"

#if defined(__thumb2__) || defined(PRELINKER)
#define HAS_VARIANTS 1
#else
#define HAS_VARIANTS 0
#endif

/* The number in a name is the operand's place in the format. */
enum { GIVE = 1, TAKE_0 = 2, TAKE_1 = 4, TAKE_2 = 6, TAKE_MASK = 6, OWN = 8 };

/* In the order of the plain opcodes, and then of the forms. Those that measured often enough have one. */
// clang-format off
#define VARIANTS_1(X, name) X(name, TAKE_1, TAKE_1)
#define VARIANTS_1_GIVING(X, name) X(name, GIVE, GIVE) X(name, TAKE_1, TAKE_1) X(name, TAKE_1_GIVE, TAKE_1 | GIVE)
#define VARIANTS_0(X, name) X(name, TAKE_0, TAKE_0)
#define VARIANTS_2(X, name) X(name, TAKE_2, TAKE_2)
#define VARIANTS_2_GIVING(X, name) X(name, TAKE_2, TAKE_2) X(name, TAKE_2_GIVE, TAKE_2 | GIVE)

#define VARIANTS(X) \
    VARIANTS_1(X, MOVE) X(CONST_BYTE, GIVE, GIVE) \
    VARIANTS_1_GIVING(X, ADD) VARIANTS_1_GIVING(X, SUB) VARIANTS_2(X, SUB) VARIANTS_1(X, MUL) \
    VARIANTS_1(X, SHL) VARIANTS_1(X, SHR) VARIANTS_1(X, USHR) \
    VARIANTS_1_GIVING(X, AND) VARIANTS_1_GIVING(X, OR) VARIANTS_1_GIVING(X, XOR) \
    VARIANTS_1_GIVING(X, ADD_BYTE) VARIANTS_1(X, ADD_CONST) VARIANTS_1_GIVING(X, MUL_CONST) \
    VARIANTS_1(X, DIV_CONST) VARIANTS_1(X, REM_CONST) VARIANTS_1_GIVING(X, SHL_CONST) \
    VARIANTS_1_GIVING(X, SHR_CONST) VARIANTS_1_GIVING(X, USHR_CONST) VARIANTS_1_GIVING(X, AND_CONST) \
    VARIANTS_1(X, OR_CONST) VARIANTS_1(X, XOR_CONST) \
    VARIANTS_1(X, INT_TO_LONG) VARIANTS_1(X, INT_TO_BYTE) VARIANTS_1(X, INT_TO_CHAR) \
    VARIANTS_0(X, IF_ZERO) VARIANTS_0(X, IF_NOT_ZERO) VARIANTS_0(X, IF_EQ) VARIANTS_0(X, IF_NE) \
    VARIANTS_0(X, IF_LT) VARIANTS_1(X, IF_LT) VARIANTS_0(X, IF_GE) VARIANTS_1(X, IF_GE) \
    VARIANTS_0(X, IF_EQ_CONST) VARIANTS_0(X, IF_NE_CONST) VARIANTS_0(X, IF_LT_CONST) VARIANTS_0(X, IF_GE_CONST) \
    VARIANTS_0(X, SWITCH_TABLE) \
    VARIANTS_1_GIVING(X, ARRAY_LENGTH) \
    VARIANTS_1_GIVING(X, LOAD_BYTE) VARIANTS_2_GIVING(X, LOAD_BYTE) VARIANTS_1(X, LOAD_CHAR) \
    VARIANTS_1_GIVING(X, LOAD_WORD) VARIANTS_2_GIVING(X, LOAD_WORD) \
    VARIANTS_0(X, STORE_BYTE) VARIANTS_0(X, STORE_WORD) \
    X(GET_WORD, GIVE, GIVE) VARIANTS_2_GIVING(X, GET_WORD) X(GET_WORD, OWN, OWN) X(GET_WORD, OWN_GIVE, OWN | GIVE) \
    VARIANTS_1(X, PUT_WORD) X(PUT_WORD, OWN, OWN) X(PUT_WORD, OWN_TAKE_1, OWN | TAKE_1) \
    X(GET_STATIC, GIVE, GIVE) VARIANTS_1(X, PUT_STATIC) VARIANTS_1(X, CHECK_CAST) VARIANTS_0(X, RETURN)
// clang-format on

#define VARIANT_OPCODE(name, suffix, form) OP_##name##_##suffix,

enum { LAST_PLAIN_OPCODE = OPCODE_COUNT - 1, VARIANTS(VARIANT_OPCODE) OPCODE_AND_VARIANT_COUNT };

_Static_assert(OPCODE_AND_VARIANT_COUNT <= UINT8_MAX + 1, "an opcode is one byte");

typedef struct {
    uint8_t plain;
    uint8_t form;
} Variant;

/* From OPCODE_COUNT up. */
extern const Variant variants[OPCODE_AND_VARIANT_COUNT - OPCODE_COUNT];

/* The plain opcode, of an instruction that may be a variant. */
static inline Opcode instruction_opcode(const uint8_t *instruction) {
    return HAS_VARIANTS && *instruction >= OPCODE_COUNT ? variants[*instruction - OPCODE_COUNT].plain
                                                        : *instruction;
}
