/*
 * All that relies on the order of opcodes, or on two instructions' having an operand in the same place.
 * Elsewhere an opcode is only compared for equality, so a change to instructions.h either works or fails
 * here.
 *
 * A family is a run of opcodes, which one subtraction and one comparison recognize. It spells out its
 * members, which are opcodes or smaller families, so an opcode never joins one just by being listed nearby.
 */
#pragma once

#include "vm/model/code/layouts.h"

/* The first opcode, plus 256 for each further one. So an opcode is a family of one. */
typedef int32_t Family;

#define FIRST_OF(family) ((family)&0xFF)
#define MORE_IN(family) ((family) >> 8)
#define LAST_OF(family) (FIRST_OF(family) + MORE_IN(family))

/* For `case ANY_OF(OPS_SHIFT):`, and for indexing a table that has an entry for each member. */
#define ANY_OF(family) FIRST_OF(family)... LAST_OF(family)
#define PLACE_IN(family, opcode) ((opcode)-FIRST_OF(family))

static inline __attribute__((always_inline)) bool opcode_in(uint32_t opcode, Family family) {
    return PLACE_IN(family, opcode) <= (uint32_t)MORE_IN(family);
}

/* Up to 13 members. The padding, -1, counts as no opcodes and may follow anything. */
// clang-format off
#define FAMILY(name, ...) PADDED_FAMILY(name, __VA_ARGS__, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1)
#define SPAN(member) ((member) < 0 ? 0 : MORE_IN(member) + 1)
#define ADJOIN(left, right) ((right) < 0 || LAST_OF(left) + 1 == FIRST_OF(right))
#define PADDED_FAMILY(name, a, b, c, d, e, f, g, h, i, j, k, l, m, end, ...) \
    _Static_assert(ADJOIN(a, b) && ADJOIN(b, c) && ADJOIN(c, d) && ADJOIN(d, e) && ADJOIN(e, f) && \
                   ADJOIN(f, g) && ADJOIN(g, h) && ADJOIN(h, i) && ADJOIN(i, j) && ADJOIN(j, k) && \
                   ADJOIN(k, l) && ADJOIN(l, m) && (end) < 0, \
                   "instructions.h must list the members of " #name " together, in this order"); \
    enum { name = (a) + 256 * (SPAN(b) + SPAN(c) + SPAN(d) + SPAN(e) + SPAN(f) + SPAN(g) + SPAN(h) + \
                               SPAN(i) + SPAN(j) + SPAN(k) + SPAN(l) + SPAN(m)) }

FAMILY(OPS_INT_CONSTANT, OP_CONST_BYTE, OP_CONST_SHORT, OP_CONST);
FAMILY(OPS_NUMBER_COPY, OP_MOVE, OP_MOVE_TWO, OP_MOVE_LONG, OP_MOVE_FAR, OPS_INT_CONSTANT, OP_CONST_LONG_BYTE,
       OP_CONST_LONG);
FAMILY(OPS_COPY, OPS_NUMBER_COPY, OP_CONST_OBJECT);

FAMILY(OPS_SUM, OP_ADD, OP_SUB);
FAMILY(OPS_MULTIPLICATIVE, OP_MUL, OP_DIV, OP_REM);
FAMILY(OPS_SHIFT, OP_SHL, OP_SHR, OP_USHR);
FAMILY(OPS_EITHER_BIT, OP_OR, OP_XOR);
FAMILY(OPS_BITWISE, OP_AND, OPS_EITHER_BIT);
FAMILY(OPS_INT_OPERATION, OPS_SUM, OPS_MULTIPLICATIVE, OPS_SHIFT, OPS_BITWISE);
FAMILY(OPS_CONSTANT_OPERATION, OP_ADD_BYTE, OP_ADD_CONST, OP_MUL_CONST, OP_DIV_CONST, OP_REM_CONST,
       OP_SHL_CONST, OP_SHR_CONST, OP_USHR_CONST, OP_AND_CONST, OP_OR_CONST, OP_XOR_CONST);
FAMILY(OPS_INT_ARITHMETIC, OPS_INT_OPERATION, OP_NEG, OPS_CONSTANT_OPERATION, OP_MUL_ADD);
FAMILY(OPS_NARROWING, OP_INT_TO_BYTE, OP_INT_TO_CHAR, OP_INT_TO_SHORT);
FAMILY(OPS_STRING, OP_STRING_LENGTH, OP_STRING_CHAR);
FAMILY(OPS_INT_INTRINSIC, OP_MIN, OP_MAX, OP_ROTATE_LEFT, OP_ROTATE_RIGHT);

FAMILY(OPS_LONG_ARITHMETIC, OP_LONG_ADD, OP_LONG_SUB, OP_LONG_MUL, OP_LONG_DIV, OP_LONG_REM, OP_LONG_SHL,
       OP_LONG_SHR, OP_LONG_USHR, OP_LONG_AND, OP_LONG_OR, OP_LONG_XOR, OP_LONG_NEG, OP_LONG_COMPARE);
FAMILY(OPS_FLOAT_OPERATION, OP_FLOAT_ADD, OP_FLOAT_SUB, OP_FLOAT_MUL, OP_FLOAT_DIV, OP_FLOAT_REM);
FAMILY(OPS_FLOAT_COMPARISON, OP_FLOAT_COMPARE_LOW, OP_FLOAT_COMPARE_HIGH);
FAMILY(OPS_DOUBLE_OPERATION, OP_DOUBLE_ADD, OP_DOUBLE_SUB, OP_DOUBLE_MUL, OP_DOUBLE_DIV, OP_DOUBLE_REM);
FAMILY(OPS_DOUBLE_COMPARISON, OP_DOUBLE_COMPARE_LOW, OP_DOUBLE_COMPARE_HIGH);
FAMILY(OPS_REAL_CONVERSION, OP_INT_TO_FLOAT, OP_INT_TO_DOUBLE, OP_LONG_TO_FLOAT, OP_LONG_TO_DOUBLE,
       OP_FLOAT_TO_INT, OP_FLOAT_TO_LONG, OP_FLOAT_TO_DOUBLE, OP_DOUBLE_TO_INT, OP_DOUBLE_TO_LONG,
       OP_DOUBLE_TO_FLOAT);
FAMILY(OPS_LONG_OR_REAL, OPS_LONG_ARITHMETIC, OPS_FLOAT_OPERATION, OP_FLOAT_NEG, OPS_FLOAT_COMPARISON,
       OPS_DOUBLE_OPERATION, OP_DOUBLE_NEG, OPS_DOUBLE_COMPARISON, OP_INT_TO_LONG, OPS_REAL_CONVERSION);

FAMILY(OPS_ZERO_BRANCH, OP_IF_ZERO, OP_IF_NOT_ZERO);
FAMILY(OPS_INT_BRANCH, OP_IF_EQ, OP_IF_NE, OP_IF_LT, OP_IF_GE);
FAMILY(OPS_CONSTANT_BRANCH, OP_IF_EQ_CONST, OP_IF_NE_CONST, OP_IF_LT_CONST, OP_IF_GE_CONST);
FAMILY(OPS_LONG_BRANCH, OP_IF_LONG_EQ, OP_IF_LONG_NE, OP_IF_LONG_LT, OP_IF_LONG_GE);
FAMILY(OPS_BRANCH, OPS_ZERO_BRANCH, OPS_INT_BRANCH, OPS_CONSTANT_BRANCH, OPS_LONG_BRANCH);
FAMILY(OPS_STEP, OP_STEP_IF_LT, OP_STEP_IF_LT_CONST);
FAMILY(OPS_NEAR_JUMP, OPS_BRANCH, OPS_STEP, OP_JUMP); /* Each ends with its `j`. */
FAMILY(OPS_SWITCH, OP_SWITCH_TABLE, OP_SWITCH_LOOKUP);
FAMILY(OPS_JUMP, OPS_NEAR_JUMP, OP_JUMP_FAR, OPS_SWITCH);

FAMILY(OPS_ONE_SLOT_LOAD, OP_LOAD_BYTE, OP_LOAD_CHAR, OP_LOAD_SHORT, OP_LOAD_WORD);
FAMILY(OPS_LOAD, OPS_ONE_SLOT_LOAD, OP_LOAD_LONG);
FAMILY(OPS_STORE, OP_STORE_BYTE, OP_STORE_SHORT, OP_STORE_WORD, OP_STORE_LONG, OP_STORE_REFERENCE,
       OP_STORE_BYTE_CONST, OP_STORE_BYTE_OR_BOOLEAN);
FAMILY(OPS_ELEMENT, OPS_LOAD, OPS_STORE);
FAMILY(OPS_ONE_SLOT_GET, OP_GET_BYTE, OP_GET_CHAR, OP_GET_SHORT, OP_GET_WORD);
FAMILY(OPS_GET, OPS_ONE_SLOT_GET, OP_GET_LONG);
FAMILY(OPS_WHOLE_WORD_PUT, OP_PUT_WORD, OP_PUT_LONG, OP_PUT_REFERENCE);
FAMILY(OPS_PUT, OP_PUT_BOOLEAN, OP_PUT_BYTE, OP_PUT_SHORT, OPS_WHOLE_WORD_PUT);
FAMILY(OPS_FIELD, OPS_GET, OPS_PUT);
FAMILY(OPS_PUT_STATIC, OP_PUT_STATIC, OP_PUT_STATIC_LONG, OP_PUT_STATIC_REFERENCE);
FAMILY(OPS_STATIC, OP_GET_STATIC, OP_GET_STATIC_LONG, OPS_PUT_STATIC);

FAMILY(OPS_BOUND_CALL, OP_INVOKE_STATIC, OP_INVOKE_DIRECT);
FAMILY(OPS_DISPATCHED_CALL, OP_INVOKE_VIRTUAL, OP_INVOKE_INTERFACE);
FAMILY(OPS_CALL_WITH_NULL_CHECK, OP_INVOKE_DIRECT, OPS_DISPATCHED_CALL);
FAMILY(OPS_CALL, OPS_BOUND_CALL, OPS_DISPATCHED_CALL, OP_INVOKE_NATIVE);
FAMILY(OPS_RETURN, OP_RETURN, OP_RETURN_LONG, OP_RETURN_CONST, OP_RETURN_VOID);
FAMILY(OPS_UNLINKED, OP_LINK_GET, OP_LINK_PUT, OP_LINK);

// clang-format on

/* Operations on two ints, and their forms with a constant. There is no SUB_CONST: ADD_CONST has its place. */
enum { CONSTANT_FORM_DISTANCE = OP_ADD_BYTE - OP_ADD };

#define HAS_CONSTANT_FORM(name) (OP_##name + CONSTANT_FORM_DISTANCE == OP_##name##_CONST)
_Static_assert(OP_SUB + CONSTANT_FORM_DISTANCE == OP_ADD_CONST && HAS_CONSTANT_FORM(MUL) &&
                   HAS_CONSTANT_FORM(DIV) && HAS_CONSTANT_FORM(REM) && HAS_CONSTANT_FORM(SHL) &&
                   HAS_CONSTANT_FORM(SHR) && HAS_CONSTANT_FORM(USHR) && HAS_CONSTANT_FORM(AND) &&
                   HAS_CONSTANT_FORM(OR) && HAS_CONSTANT_FORM(XOR) &&
                   MORE_IN(OPS_INT_OPERATION) == MORE_IN(OPS_CONSTANT_OPERATION),
               "the constant forms must be in the order of their operations");

static inline Opcode opcode_with_constant(Opcode operation) {
    return operation == OP_ADD ? OP_ADD_CONST : operation + CONSTANT_FORM_DISTANCE;
}

static inline Opcode opcode_without_constant(Opcode operation) {
    return operation == OP_ADD_CONST ? OP_ADD : operation - CONSTANT_FORM_DISTANCE;
}

/* What a branch tests, which is its place in its family. Flipping the low bit negates a test. */
typedef enum { TEST_EQ, TEST_NE, TEST_LT, TEST_GE } BranchTest;

#define TESTS_IN_ORDER(family, prefix, suffix) \
    (PLACE_IN(family, prefix##EQ##suffix) == TEST_EQ && PLACE_IN(family, prefix##NE##suffix) == TEST_NE && \
     PLACE_IN(family, prefix##LT##suffix) == TEST_LT && PLACE_IN(family, prefix##GE##suffix) == TEST_GE && \
     PLACE_IN(OPS_BRANCH, FIRST_OF(family)) % 2 == 0)
_Static_assert(TESTS_IN_ORDER(OPS_INT_BRANCH, OP_IF_, ) &&
                   TESTS_IN_ORDER(OPS_CONSTANT_BRANCH, OP_IF_, _CONST) &&
                   TESTS_IN_ORDER(OPS_LONG_BRANCH, OP_IF_LONG_, ) &&
                   PLACE_IN(OPS_BRANCH, OP_IF_ZERO) == TEST_EQ &&
                   PLACE_IN(OPS_BRANCH, OP_IF_NOT_ZERO) == TEST_NE,
               "branches must be in the order of BranchTest, in pairs of opposites");

static inline Opcode opcode_branch(Family branches, BranchTest test) {
    return FIRST_OF(branches) + test;
}

static inline BranchTest opcode_test(Family branches, Opcode branch) {
    return PLACE_IN(branches, branch);
}

static inline Opcode opcode_opposite(Opcode branch) {
    return FIRST_OF(OPS_BRANCH) + (PLACE_IN(OPS_BRANCH, branch) ^ 1);
}

/* What a load or a get fetches, which is its place in its family. */
typedef enum { WIDTH_BYTE, WIDTH_CHAR, WIDTH_SHORT, WIDTH_WORD, WIDTH_LONG } Width;

#define FETCHES(width) \
    (PLACE_IN(OPS_LOAD, OP_LOAD_##width) == WIDTH_##width && \
     PLACE_IN(OPS_GET, OP_GET_##width) == WIDTH_##width)
_Static_assert(FETCHES(BYTE) && FETCHES(CHAR) && FETCHES(SHORT) && FETCHES(WORD) && FETCHES(LONG) &&
                   MORE_IN(OPS_LOAD) == WIDTH_LONG && MORE_IN(OPS_GET) == WIDTH_LONG,
               "loads and gets must be in the order of Width");

static inline Width opcode_width(Family fetches, Opcode opcode) {
    return PLACE_IN(fetches, opcode);
}

/* A shape fixes the order of operands, so members that have one length have the same offsets too. */
#define IS_AS_LONG(name, family, model) \
    (OP_##name < FIRST_OF(family) || OP_##name > LAST_OF(family) || LENGTH_OF(name) == LENGTH_OF(model))
#define IS_AS_LONG_AS_ITS_FAMILY(name, shape, traits) \
    IS_AS_LONG(name, OPS_ELEMENT, LOAD_WORD) && IS_AS_LONG(name, OPS_FIELD, GET_WORD) && \
        IS_AS_LONG(name, OPS_STATIC, GET_STATIC) && \
        (OP_##name == OP_INVOKE_VIRTUAL || IS_AS_LONG(name, OPS_CALL, INVOKE_STATIC)) &&
_Static_assert(INSTRUCTIONS(IS_AS_LONG_AS_ITS_FAMILY) LENGTH_OF(LINK_GET) == LENGTH_OF(GET_WORD) &&
                   LENGTH_OF(LINK_PUT) == LENGTH_OF(PUT_WORD),
               "the members of these families must have one layout");

/* Linking rewrites an instruction in place. */
_Static_assert(LENGTH_OF(INVOKE_VIRTUAL) == LENGTH_OF(INVOKE_STATIC) + LENGTH_OF(SKIP),
               "a SKIP must fill what another call leaves of a virtual one");

/* LINK's operands lie where the pointer will be, which is first in every shape that has one. */
enum { POINTER_AT = OPERAND_AT(LINK, constant) };

_Static_assert(LENGTH_OF(LINK) == POINTER_AT + OPERAND_SIZE_P &&
                   OPERAND_AT(CONST_OBJECT, object) == POINTER_AT &&
                   OPERAND_AT(GET_STATIC, address) == POINTER_AT &&
                   OPERAND_AT(INITIALIZE, type) == POINTER_AT && OPERAND_AT(NEW, type) == POINTER_AT &&
                   OPERAND_AT(NEW_MULTI_ARRAY, type) == POINTER_AT &&
                   OPERAND_AT(CHECK_CAST, type) == POINTER_AT &&
                   OPERAND_AT(INSTANCE_OF, type) == POINTER_AT && OPERAND_AT(FAIL, message) == POINTER_AT &&
                   OPERAND_AT(INVOKE_STATIC, method) == POINTER_AT &&
                   OPERAND_AT(LINK_GET, offset) == OPERAND_AT(LINK, constant) &&
                   OPERAND_AT(NEW, result) == OPERAND_AT(GET_STATIC, value),
               "a pointer must come first, where LINK has its operands");

/* What code for several shapes reads by the name that one of them has. */
#define SAME_INDEX(one, other) (OPERAND_INDEX(one) == OPERAND_INDEX(other))
_Static_assert(OPERAND_INDEX(unary.result) == 0 && SAME_INDEX(unary.result, binary.result) &&
                   SAME_INDEX(unary.result, pair.result) && SAME_INDEX(unary.result, length.result) &&
                   SAME_INDEX(unary.result, element.value) && SAME_INDEX(unary.result, character.result),
               "a result must come first, and its sources after it");
_Static_assert(SAME_INDEX(field.value, variable.value) && SAME_INDEX(field.value, literal.result) &&
                   SAME_INDEX(field.value, cast.object) && SAME_INDEX(field.value, call.arguments) &&
                   SAME_INDEX(call.arguments, nested_creation.lengths),
               "a value must follow a pointer or an offset");
_Static_assert(SAME_INDEX(unary.source, binary.left) && SAME_INDEX(unary.source, pair.low) &&
                   SAME_INDEX(binary.right, pair.high) && SAME_INDEX(length.array, element.array) &&
                   SAME_INDEX(zero_branch.left, branch.left),
               "these sources must agree");
