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

/* The command reads and writes code for every core. */
#if defined(__thumb2__) || defined(SERVES_EVERY_CORE)
#define HAS_VARIANTS 1
#else
#define HAS_VARIANTS 0
#endif

/* The number in a name is the operand's place in the format. */
enum { GIVE = 1, TAKE_0 = 2, TAKE_1 = 4, TAKE_2 = 6, TAKE_MASK = 6, OWN = 8 };

/*
 * In the order of the plain opcodes, and then of the forms. A variant saves two to four machine instructions
 * and costs an opcode, so only those that real programs run often are here.
 */
// clang-format off
#define VARIANTS_GIVING(X, name) X(name, GIVE, GIVE)
#define VARIANTS_0(X, name) X(name, TAKE_0, TAKE_0)
#define VARIANTS_1(X, name) X(name, TAKE_1, TAKE_1)
#define VARIANTS_1_GIVING(X, name) X(name, TAKE_1, TAKE_1) X(name, TAKE_1_GIVE, TAKE_1 | GIVE)
#define VARIANTS_2_GIVING(X, name) X(name, TAKE_2, TAKE_2) X(name, TAKE_2_GIVE, TAKE_2 | GIVE)

#define VARIANTS(X) \
    VARIANTS_1(X, MOVE) \
    VARIANTS_GIVING(X, CONST_BYTE) \
    VARIANTS_GIVING(X, ADD) VARIANTS_1_GIVING(X, ADD) \
    VARIANTS_1(X, SHL) \
    VARIANTS_1(X, AND) \
    VARIANTS_1_GIVING(X, OR) \
    VARIANTS_1_GIVING(X, XOR) \
    VARIANTS_GIVING(X, ADD_BYTE) VARIANTS_1_GIVING(X, ADD_BYTE) \
    VARIANTS_1(X, ADD_CONST) \
    VARIANTS_1_GIVING(X, MUL_CONST) \
    VARIANTS_GIVING(X, SHL_CONST) VARIANTS_1(X, SHL_CONST) \
    VARIANTS_GIVING(X, SHR_CONST) VARIANTS_1(X, SHR_CONST) \
    VARIANTS_GIVING(X, USHR_CONST) VARIANTS_1(X, USHR_CONST) \
    VARIANTS_GIVING(X, AND_CONST) VARIANTS_1_GIVING(X, AND_CONST) \
    VARIANTS_1(X, INT_TO_LONG) \
    VARIANTS_0(X, IF_ZERO) VARIANTS_0(X, IF_NOT_ZERO) VARIANTS_0(X, IF_EQ) VARIANTS_0(X, IF_NE) \
    VARIANTS_0(X, IF_LT) VARIANTS_1(X, IF_LT) VARIANTS_0(X, IF_GE) VARIANTS_1(X, IF_GE) \
    VARIANTS_0(X, IF_NE_CONST) VARIANTS_0(X, IF_LT_CONST) VARIANTS_0(X, IF_GE_CONST) \
    VARIANTS_1_GIVING(X, ARRAY_LENGTH) \
    VARIANTS_GIVING(X, LOAD_BYTE) VARIANTS_1_GIVING(X, LOAD_BYTE) VARIANTS_2_GIVING(X, LOAD_BYTE) \
    VARIANTS_GIVING(X, LOAD_WORD) VARIANTS_1_GIVING(X, LOAD_WORD) VARIANTS_2_GIVING(X, LOAD_WORD) \
    VARIANTS_0(X, STORE_BYTE) VARIANTS_0(X, STORE_WORD) \
    VARIANTS_GIVING(X, GET_WORD) VARIANTS_2_GIVING(X, GET_WORD) \
    X(GET_WORD, OWN, OWN) X(GET_WORD, OWN_GIVE, OWN | GIVE) \
    VARIANTS_1(X, PUT_WORD) X(PUT_WORD, OWN, OWN) X(PUT_WORD, OWN_TAKE_1, OWN | TAKE_1) \
    VARIANTS_1(X, CHECK_CAST) \
    VARIANTS_0(X, RETURN)
// clang-format on

#define VARIANT_OPCODE(name, suffix, form) OP_##name##_##suffix,

enum { LAST_PLAIN_OPCODE = OPCODE_COUNT - 1, VARIANTS(VARIANT_OPCODE) OPCODE_AND_VARIANT_COUNT };

/* What is left of a byte, for new instructions and variants alike. */
enum { FREE_OPCODES = 36 };

_Static_assert(OPCODE_AND_VARIANT_COUNT <= UINT8_MAX + 1, "an opcode is one byte");
_Static_assert(OPCODE_AND_VARIANT_COUNT + FREE_OPCODES == UINT8_MAX + 1, "correct FREE_OPCODES");

/* The translator finds a variant by bisection, on this key. */
#define VARIANT_KEY(plain, form) ((plain) << 8 | (form))

/* An enumerator without a value is the one before it plus one, and so the least key that may come next. */
#define VARIANT_KEYS(name, suffix, form) \
    LEAST_KEY_##name##_##suffix, KEY_OF_##name##_##suffix = VARIANT_KEY(OP_##name, form),
#define VARIANT_IS_IN_ORDER(name, suffix, form) LEAST_KEY_##name##_##suffix <= KEY_OF_##name##_##suffix &&

enum { VARIANTS(VARIANT_KEYS) };

_Static_assert(VARIANTS(VARIANT_IS_IN_ORDER) 1,
               "variants must be in the order of opcodes, and then of forms");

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
