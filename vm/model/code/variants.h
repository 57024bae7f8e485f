/*
 * Variants of instructions, for the threaded interpreters. Their handlers leave their result in a register,
 * so the next instruction may TAKE an operand from there. If nothing else reads that result, the first need
 * only GIVE it, without storing it. OWN is for a field of `this`. Thumb-1 reads a wide operand byte by byte,
 * so it also has variants for a constant or an offset that fits in a HALF word or is SMALL enough for a byte,
 * both without a sign, and for a jump so NEAR that a signed byte holds its distance, which is not zero.
 *
 * A variant differs from its plain instruction only in the opcode, and the plain one may always run in its
 * place. One that takes is never the target of a jump, so only the instruction before it runs it as a
 * variant. Each instruction set numbers its own from OPCODE_COUNT up.
 */
#pragma once

#include "vm/model/code/instructions.h"
#include "vm/model/code/threading.h"
#include "vm/model/code/variant_lists.h"

#define DECLARE_FORM(name, value) name = (value),

enum { VARIANT_FORMS(DECLARE_FORM) };

#define ONE_MORE_VARIANT(name, suffix, form) +1 /* NOLINT(bugprone-macro-parentheses) */

enum {
    THUMB_1_VARIANT_COUNT = 0 THUMB_1_VARIANTS(ONE_MORE_VARIANT),
    THUMB_2_VARIANT_COUNT = 0 THUMB_2_VARIANTS(ONE_MORE_VARIANT),
    MOST_VARIANTS = UINT8_MAX + 1 - OPCODE_COUNT,
};

_Static_assert(THUMB_1_VARIANT_COUNT <= MOST_VARIANTS && THUMB_2_VARIANT_COUNT <= MOST_VARIANTS,
               "an opcode is one byte");

#if defined(SERVES_EVERY_CORE)

/* The command reads and writes code for every core, but for one at a time. */
#define HAS_VARIANTS 1
#define HAS_NARROW_VARIANTS 1
#define VARIANT_TABLE extern

enum { OPCODE_AND_VARIANT_COUNT = OPCODE_COUNT + MOST_VARIANTS };

typedef enum { NO_VARIANTS, VARIANTS_OF_THUMB_1, VARIANTS_OF_THUMB_2 } VariantSet;

/* Fills the tables below. Code that was translated before can no longer be read. */
void variants_choose(VariantSet set);

/* What follows the instruction's name in a variant's. */
extern const char *variant_suffixes[];

#else

#define HAS_VARIANTS IS_THREADED
#define HAS_NARROW_VARIANTS (!HAS_HANDLERS_IN_C)
#define VARIANT_TABLE extern const

#if !IS_THREADED
#define VARIANTS(X)
#elif HAS_HANDLERS_IN_C
#define VARIANTS THUMB_2_VARIANTS
#else
#define VARIANTS THUMB_1_VARIANTS
#endif

#define VARIANT_OPCODE(name, suffix, form) OP_##name##_##suffix,

enum { LAST_PLAIN_OPCODE = OPCODE_COUNT - 1, VARIANTS(VARIANT_OPCODE) OPCODE_AND_VARIANT_COUNT };

#endif

/* From OPCODE_COUNT up. */
VARIANT_TABLE uint8_t variant_plains[], variant_forms[];

/* By plain opcode: the opcode of its last variant, or 0. */
VARIANT_TABLE uint8_t variant_lasts[OPCODE_COUNT];

/* The plain opcode, of an instruction that may be a variant. */
static inline Opcode instruction_opcode(const uint8_t *instruction) {
    return HAS_VARIANTS && *instruction >= OPCODE_COUNT ? variant_plains[*instruction - OPCODE_COUNT]
                                                        : *instruction;
}
