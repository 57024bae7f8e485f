/*
 * Operands by name, derived from instructions.h. A name that the instruction lacks does not compile.
 *
 * Code that serves a whole family names one member, and families.h asserts that the others agree with it.
 */
#pragma once

#include "vm/model/code/code.h"
#include "vm/model/code/instructions.h"

#include <stddef.h>

#define DECLARE_OPERAND_SIZE(kind, letter, size) OPERAND_SIZE_##kind = size,

enum { OPERAND_KINDS(DECLARE_OPERAND_SIZE) };

/* Layout_ADD and so on picture the bytes of each instruction. They are measured, and never instantiated. */
#define OPERAND(kind, name) uint8_t name[OPERAND_SIZE_##kind];
#define DECLARE_LAYOUT(name, shape, traits) \
    typedef struct { \
        uint8_t opcode; \
        SHAPE_##shape \
    } Layout_##name;
INSTRUCTIONS(DECLARE_LAYOUT)
#undef OPERAND

#define LENGTH_OF(instruction) ((int32_t)sizeof(Layout_##instruction))
#define OPERAND_AT(instruction, name) ((int32_t)offsetof(Layout_##instruction, name))

/* The value of an operand, without a sign, of the instruction that begins at `at`. */
#define OPERAND_OF(at, instruction, name) LAYOUT_READ(at, Layout_##instruction, name)

#define LAYOUT_SIZE(Layout, name) sizeof(((const Layout *)0)->name)
#define LAYOUT_READ(at, Layout, name) \
    (LAYOUT_SIZE(Layout, name) == 1   ? (uint32_t)(at)[offsetof(Layout, name)] \
     : LAYOUT_SIZE(Layout, name) == 2 ? (uint32_t)code_u16((at) + offsetof(Layout, name)) \
                                      : code_u32((at) + offsetof(Layout, name)))

/* An instruction's operands as numbers, for those who make or decode it: `operands.binary.left`. */
// clang-format off
#define OPERAND(kind, name) int32_t name;
typedef union {
    struct { SHAPE_single() } single;
    struct { SHAPE_unary(,) } unary;
    struct { SHAPE_binary(,,) } binary;
    struct { SHAPE_multiply_add() } multiply_add;
    struct { SHAPE_pair(,,) } pair;
    struct { SHAPE_literal() } literal;
    struct { SHAPE_zero_branch() } zero_branch;
    struct { SHAPE_branch(,) } branch;
    struct { SHAPE_jump() } jump;
    struct { SHAPE_lookup() } lookup;
    struct { SHAPE_table() } table;
    struct { SHAPE_length() } length;
    struct { SHAPE_element() } element;
    struct { SHAPE_character() } character;
    struct { SHAPE_field() } field;
    struct { SHAPE_variable() } variable;
    struct { SHAPE_initialization() } initialization;
    struct { SHAPE_creation() } creation;
    struct { SHAPE_array_creation() } array_creation;
    struct { SHAPE_nested_creation() } nested_creation;
    struct { SHAPE_cast() } cast;
    struct { SHAPE_type_test() } type_test;
    struct { SHAPE_failure() } failure;
    struct { SHAPE_call() } call;
    struct { SHAPE_virtual_call() } virtual_call;
    struct { SHAPE_poke() } poke;
} Operands;
#undef OPERAND
// clang-format on

_Static_assert(sizeof(Operands) == MOST_OPERANDS * sizeof(int32_t), "a shape has too many operands");

/* An operand's place in the format, as in OPERAND_INDEX(binary.left). */
#define OPERAND_INDEX(path) ((uint32_t)(offsetof(Operands, path) / sizeof(int32_t)))

/* The cases that follow a switch. */
enum {
    TABLE_CASE_SIZE = OPERAND_SIZE_J,
    LOOKUP_CASE_SIZE = OPERAND_SIZE_w + OPERAND_SIZE_J,
    LOOKUP_CASE_TARGET = OPERAND_SIZE_w,
};

/* Where in a switch one of its jumps lies. Jump 0 is the default, and the cases count from 1. */
static inline uint32_t layout_switch_jump(Opcode opcode, uint32_t which) {
    return which == 0 ? OPERAND_AT(SWITCH_TABLE, otherwise)
           : opcode == OP_SWITCH_TABLE
               ? LENGTH_OF(SWITCH_TABLE) + (which - 1) * TABLE_CASE_SIZE
               : LENGTH_OF(SWITCH_LOOKUP) + (which - 1) * LOOKUP_CASE_SIZE + LOOKUP_CASE_TARGET;
}

/* Where in a SWITCH_LOOKUP the key of a case lies, counted likewise. */
static inline uint32_t layout_lookup_key(uint32_t which) {
    return LENGTH_OF(SWITCH_LOOKUP) + (which - 1) * LOOKUP_CASE_SIZE;
}
