/*
 * The register instructions, listed once, for C and for assembly.
 *
 *   +--------+-----------+-----------+---
 *   | opcode | operand 1 | operand 2 | ...      bytes, with no alignment; wide operands are little-endian
 *   +--------+-----------+-----------+---
 *
 * An instruction has a shape, which names its operands, and each operand has a kind, which is a letter. Its
 * "format" is the string of those letters. layouts.h and layouts.inc derive offsets and lengths from the
 * list, and families.h holds all that relies on its order. Variants take most of the other opcodes.
 *
 * An instruction reads all its sources before it writes. Booleans, bytes, chars and shorts are ints in
 * slots. A SAFEPOINT instruction has a reference map, and may be stopped before it has any effect and run
 * again. The target of a backward jump has a map too. One that THROWS has a line but no map.
 */
#pragma once

// clang-format off
/* Each kind as a name and as a character, and its bytes. */
#define OPERAND_KINDS(X) \
    X(d, 'd', 1) /* A slot that is written. */ \
    X(s, 's', 1) /* A slot that is read. */ \
    X(u, 'u', 1) /* A slot that is read, then written. */ \
    X(D, 'D', 1) /* A pair that is written. */ \
    X(S, 'S', 1) /* A pair that is read. */ \
    X(F, 'F', 2) /* A far slot that is written. */ \
    X(G, 'G', 2) /* A far slot that is read. */ \
    X(a, 'a', 2) /* The slot of the first argument, which is where the callee's frame and result begin. */ \
    X(b, 'b', 1) /* Signed constants. */ \
    X(h, 'h', 2) \
    X(w, 'w', 4) \
    X(n, 'n', 1) /* An unsigned constant. */ \
    X(f, 'f', 2) /* The offset of a field. */ \
    X(x, 'x', 2) /* An index into a vtable or a constant pool. */ \
    X(j, 'j', 2) /* Jumps, as signed distances from this instruction's opcode. */ \
    X(J, 'J', 4) \
    X(M, 'M', 4) /* A Method. */ \
    X(K, 'K', 4) /* A Class. */ \
    X(P, 'P', 4) /* The address of a slot. */ \
    X(O, 'O', 4) /* An object that never moves. */

/* The parameters are the kinds that differ between instructions. Whoever expands a shape defines OPERAND. */
#define SHAPE_none()
#define SHAPE_single(A)         OPERAND(A, value)
#define SHAPE_unary(A, B)       OPERAND(A, result) OPERAND(B, source)
#define SHAPE_binary(A, B, C)   OPERAND(A, result) OPERAND(B, left) OPERAND(C, right)
#define SHAPE_multiply_add()    SHAPE_binary(d, s, s) OPERAND(s, addend)
#define SHAPE_pair(A, B, C)     OPERAND(A, result) OPERAND(B, low) OPERAND(C, high)
#define SHAPE_literal()         OPERAND(O, object) OPERAND(d, result)
#define SHAPE_zero_branch()     OPERAND(s, left) OPERAND(j, target)
#define SHAPE_branch(A, B)      OPERAND(A, left) OPERAND(B, right) OPERAND(j, target)
#define SHAPE_jump(A)           OPERAND(A, target)
#define SHAPE_lookup()          OPERAND(s, key) OPERAND(w, count) OPERAND(J, otherwise)
#define SHAPE_table()           SHAPE_lookup() OPERAND(w, lowest)
#define SHAPE_length()          OPERAND(d, result) OPERAND(s, array)
#define SHAPE_element(A)        OPERAND(A, value) OPERAND(s, array) OPERAND(s, index)
#define SHAPE_character()       OPERAND(d, result) OPERAND(s, string) OPERAND(s, index)
#define SHAPE_field(A)          OPERAND(f, offset) OPERAND(A, value) OPERAND(s, object)
#define SHAPE_variable(A)       OPERAND(P, address) OPERAND(A, value)
#define SHAPE_initialization()  OPERAND(K, type)
#define SHAPE_creation()        OPERAND(K, type) OPERAND(d, result)
#define SHAPE_array_creation()  SHAPE_creation() OPERAND(s, length)
#define SHAPE_nested_creation() OPERAND(K, type) OPERAND(a, lengths) OPERAND(n, dimensions)
#define SHAPE_cast()            OPERAND(K, type) OPERAND(s, object)
#define SHAPE_type_test()       OPERAND(K, type) OPERAND(d, result) OPERAND(s, object)
#define SHAPE_failure()         OPERAND(O, message) OPERAND(n, exception)
#define SHAPE_call()            OPERAND(M, method) OPERAND(a, arguments)
#define SHAPE_virtual_call()    SHAPE_call() OPERAND(x, index)
#define SHAPE_poke()            OPERAND(s, address) OPERAND(s, value)
#define SHAPE_link()            OPERAND(x, constant) OPERAND(n, bytecode) OPERAND(n, linked)

#define INSTRUCTIONS(X) \
    X(MOVE, unary(d, s), PLAIN)                   /* Copies a slot. */ \
    X(MOVE_TWO, pair(D, s, s), PLAIN)             /* Copies two slots to neighbouring ones. */ \
    X(MOVE_LONG, unary(D, S), PLAIN)              /* Copies a pair. */ \
    X(MOVE_FAR, unary(F, G), PLAIN)               /* Copies a slot that a byte cannot name. */ \
    X(CONST_BYTE, unary(d, b), PLAIN)             /* Each loads a constant. */ \
    X(CONST_SHORT, unary(d, h), PLAIN) \
    X(CONST, unary(d, w), PLAIN) \
    X(CONST_LONG_BYTE, unary(D, b), PLAIN) \
    X(CONST_LONG, pair(D, w, w), PLAIN) \
    X(CONST_OBJECT, literal(), PLAIN) \
    X(SKIP, single(b), PLAIN)                     /* Fills the gap when a call links to a shorter form. */ \
    /* Arithmetic on ints. A constant divisor is never 0 or -1. */ \
    X(ADD, binary(d, s, s), PLAIN) \
    X(SUB, binary(d, s, s), PLAIN) \
    X(MUL, binary(d, s, s), PLAIN) \
    X(DIV, binary(d, s, s), THROWS) \
    X(REM, binary(d, s, s), THROWS) \
    X(SHL, binary(d, s, s), PLAIN) \
    X(SHR, binary(d, s, s), PLAIN) \
    X(USHR, binary(d, s, s), PLAIN) \
    X(AND, binary(d, s, s), PLAIN) \
    X(OR, binary(d, s, s), PLAIN) \
    X(XOR, binary(d, s, s), PLAIN) \
    X(NEG, unary(d, s), PLAIN) \
    X(ADD_BYTE, binary(d, s, b), PLAIN) \
    X(ADD_CONST, binary(d, s, w), PLAIN) \
    X(MUL_CONST, binary(d, s, w), PLAIN) \
    X(DIV_CONST, binary(d, s, w), PLAIN) \
    X(REM_CONST, binary(d, s, w), PLAIN) \
    X(SHL_CONST, binary(d, s, b), PLAIN) \
    X(SHR_CONST, binary(d, s, b), PLAIN) \
    X(USHR_CONST, binary(d, s, b), PLAIN) \
    X(AND_CONST, binary(d, s, w), PLAIN) \
    X(OR_CONST, binary(d, s, w), PLAIN) \
    X(XOR_CONST, binary(d, s, w), PLAIN) \
    X(MUL_ADD, multiply_add(), PLAIN)             /* left * right + addend. */ \
    /* Arithmetic on longs. A comparison gives -1, 0 or 1. */ \
    X(LONG_ADD, binary(D, S, S), PLAIN) \
    X(LONG_SUB, binary(D, S, S), PLAIN) \
    X(LONG_MUL, binary(D, S, S), PLAIN) \
    X(LONG_DIV, binary(D, S, S), THROWS) \
    X(LONG_REM, binary(D, S, S), THROWS) \
    X(LONG_SHL, binary(D, S, s), PLAIN) \
    X(LONG_SHR, binary(D, S, s), PLAIN) \
    X(LONG_USHR, binary(D, S, s), PLAIN) \
    X(LONG_AND, binary(D, S, S), PLAIN) \
    X(LONG_OR, binary(D, S, S), PLAIN) \
    X(LONG_XOR, binary(D, S, S), PLAIN) \
    X(LONG_NEG, unary(D, S), PLAIN) \
    X(LONG_COMPARE, binary(d, S, S), PLAIN) \
    /* Floats and doubles. With a NaN, COMPARE_LOW gives -1 and COMPARE_HIGH gives 1. */ \
    X(FLOAT_ADD, binary(d, s, s), PLAIN) \
    X(FLOAT_SUB, binary(d, s, s), PLAIN) \
    X(FLOAT_MUL, binary(d, s, s), PLAIN) \
    X(FLOAT_DIV, binary(d, s, s), PLAIN) \
    X(FLOAT_REM, binary(d, s, s), PLAIN) \
    X(FLOAT_NEG, unary(d, s), PLAIN) \
    X(FLOAT_COMPARE_LOW, binary(d, s, s), PLAIN) \
    X(FLOAT_COMPARE_HIGH, binary(d, s, s), PLAIN) \
    X(DOUBLE_ADD, binary(D, S, S), PLAIN) \
    X(DOUBLE_SUB, binary(D, S, S), PLAIN) \
    X(DOUBLE_MUL, binary(D, S, S), PLAIN) \
    X(DOUBLE_DIV, binary(D, S, S), PLAIN) \
    X(DOUBLE_REM, binary(D, S, S), PLAIN) \
    X(DOUBLE_NEG, unary(D, S), PLAIN) \
    X(DOUBLE_COMPARE_LOW, binary(d, S, S), PLAIN) \
    X(DOUBLE_COMPARE_HIGH, binary(d, S, S), PLAIN) \
    /* Conversions. A long becomes an int by MOVE. */ \
    X(INT_TO_LONG, unary(D, s), PLAIN) \
    X(INT_TO_FLOAT, unary(d, s), PLAIN) \
    X(INT_TO_DOUBLE, unary(D, s), PLAIN) \
    X(LONG_TO_FLOAT, unary(d, S), PLAIN) \
    X(LONG_TO_DOUBLE, unary(D, S), PLAIN) \
    X(FLOAT_TO_INT, unary(d, s), PLAIN) \
    X(FLOAT_TO_LONG, unary(D, s), PLAIN) \
    X(FLOAT_TO_DOUBLE, unary(D, s), PLAIN) \
    X(DOUBLE_TO_INT, unary(d, S), PLAIN) \
    X(DOUBLE_TO_LONG, unary(D, S), PLAIN) \
    X(DOUBLE_TO_FLOAT, unary(d, S), PLAIN) \
    X(INT_TO_BYTE, unary(d, s), PLAIN) \
    X(INT_TO_CHAR, unary(d, s), PLAIN) \
    X(INT_TO_SHORT, unary(d, s), PLAIN) \
    /* Each jumps if its comparison holds. References compare as ints, and null is zero. */ \
    X(IF_ZERO, zero_branch(), PLAIN) \
    X(IF_NOT_ZERO, zero_branch(), PLAIN) \
    X(IF_EQ, branch(s, s), PLAIN) \
    X(IF_NE, branch(s, s), PLAIN) \
    X(IF_LT, branch(s, s), PLAIN) \
    X(IF_GE, branch(s, s), PLAIN) \
    X(IF_EQ_CONST, branch(s, h), PLAIN) \
    X(IF_NE_CONST, branch(s, h), PLAIN) \
    X(IF_LT_CONST, branch(s, h), PLAIN) \
    X(IF_GE_CONST, branch(s, h), PLAIN) \
    X(IF_LONG_EQ, branch(S, S), PLAIN) \
    X(IF_LONG_NE, branch(S, S), PLAIN) \
    X(IF_LONG_LT, branch(S, S), PLAIN) \
    X(IF_LONG_GE, branch(S, S), PLAIN) \
    X(STEP_IF_LT, branch(u, s), PLAIN)            /* Each adds one to `left`, and jumps if still less. */ \
    X(STEP_IF_LT_CONST, branch(u, h), PLAIN) \
    X(JUMP, jump(j), ENDS_FLOW) \
    X(JUMP_FAR, jump(J), ENDS_FLOW) \
    X(SWITCH_TABLE, table(), ENDS_FLOW)           /* A J for each key follows. */ \
    X(SWITCH_LOOKUP, lookup(), ENDS_FLOW)         /* A w and a J for each key follow, ascending. */ \
    /* Arrays. WORD is an int, float or reference. */ \
    X(ARRAY_LENGTH, length(), THROWS) \
    X(LOAD_BYTE, element(d), THROWS) \
    X(LOAD_CHAR, element(d), THROWS) \
    X(LOAD_SHORT, element(d), THROWS) \
    X(LOAD_WORD, element(d), THROWS) \
    X(LOAD_LONG, element(D), THROWS) \
    X(STORE_BYTE, element(s), THROWS) \
    X(STORE_SHORT, element(s), THROWS) \
    X(STORE_WORD, element(s), THROWS) \
    X(STORE_LONG, element(S), THROWS) \
    X(STORE_REFERENCE, element(s), THROWS) \
    X(STORE_BYTE_CONST, element(b), THROWS) \
    X(STORE_BYTE_OR_BOOLEAN, element(s), THROWS)  /* Keeps only the low bit if the array is a boolean[]. */ \
    /* Fields. */ \
    X(GET_BYTE, field(d), THROWS) \
    X(GET_CHAR, field(d), THROWS) \
    X(GET_SHORT, field(d), THROWS) \
    X(GET_WORD, field(d), THROWS) \
    X(GET_LONG, field(D), THROWS) \
    X(PUT_BOOLEAN, field(s), THROWS) \
    X(PUT_BYTE, field(s), THROWS) \
    X(PUT_SHORT, field(s), THROWS) \
    X(PUT_WORD, field(s), THROWS) \
    X(PUT_LONG, field(S), THROWS) \
    X(PUT_REFERENCE, field(s), THROWS) \
    X(GET_STATIC, variable(d), PLAIN) \
    X(GET_STATIC_LONG, variable(D), PLAIN) \
    X(PUT_STATIC, variable(s), PLAIN) \
    X(PUT_STATIC_LONG, variable(S), PLAIN) \
    X(PUT_STATIC_REFERENCE, variable(s), PLAIN) \
    /* Objects. */ \
    X(INITIALIZE, initialization(), SAFEPOINT)    /* Or waits for the thread that is doing so. */ \
    X(NEW, creation(), SAFEPOINT) \
    X(NEW_ARRAY, array_creation(), SAFEPOINT) \
    X(NEW_MULTI_ARRAY, nested_creation(), SAFEPOINT) /* Takes its lengths as a call takes arguments. */ \
    X(CHECK_CAST, cast(), THROWS) \
    X(INSTANCE_OF, type_test(), PLAIN) \
    X(NULL_CHECK, single(s), THROWS) \
    X(MONITOR_ENTER, single(s), SAFEPOINT) \
    X(MONITOR_EXIT, single(s), THROWS) \
    X(THROW, single(s), THROWS | ENDS_FLOW) \
    X(FAIL, failure(), SAFEPOINT | ENDS_FLOW)     /* Throws a KnownClass, for a link that failed. */ \
    /* Calls. */ \
    X(INVOKE_STATIC, call(), SAFEPOINT)           /* Also for a receiver that cannot be null. */ \
    X(INVOKE_DIRECT, call(), SAFEPOINT)           /* Checks the receiver for null. */ \
    X(INVOKE_VIRTUAL, virtual_call(), SAFEPOINT) \
    X(INVOKE_INTERFACE, call(), SAFEPOINT) \
    X(INVOKE_NATIVE, call(), SAFEPOINT)           /* Checks the receiver, if there is one. */ \
    X(RETURN, single(s), ENDS_FLOW) \
    X(RETURN_LONG, single(S), ENDS_FLOW) \
    X(RETURN_CONST, single(b), ENDS_FLOW) \
    X(RETURN_VOID, none(), ENDS_FLOW) \
    /* Library methods that are single instructions (vm/front/translate/intrinsics.c). */ \
    X(STRING_LENGTH, unary(d, s), THROWS) \
    X(STRING_CHAR, character(), THROWS) \
    X(MIN, binary(d, s, s), PLAIN) \
    X(MAX, binary(d, s, s), PLAIN) \
    X(ROTATE_LEFT, binary(d, s, s), PLAIN) \
    X(ROTATE_RIGHT, binary(d, s, s), PLAIN) \
    X(PEEK, unary(d, s), THROWS)                  /* Reads the word at an address, exactly once. */ \
    X(POKE, poke(), THROWS)                       /* Writes one, exactly once. */ \
    X(BRIDGE, single(n), SAFEPOINT)               /* No method has it: it leads back to compiled code. */ \
    /* Instructions in RAM that resolve a constant and then rewrite themselves. */ \
    X(LINK_GET, field(d), SAFEPOINT)              /* Each has the constant's index in place of the offset. */ \
    X(LINK_PUT, field(s), SAFEPOINT) \
    X(LINK, link(), SAFEPOINT)                    /* Overlays the pointer of the `linked` instruction. */
// clang-format on

#if !defined(__ASSEMBLER__)

#include <stdint.h>

enum { PLAIN = 0, THROWS = 1, SAFEPOINT = 3, ENDS_FLOW = 4 };

enum { MOST_OPERANDS = 4 };

#define INSTRUCTION_OPCODE(name, shape, traits) OP_##name,

typedef enum { INSTRUCTIONS(INSTRUCTION_OPCODE) OPCODE_COUNT } Opcode;

typedef struct {
    char format[MOST_OPERANDS + 1];
    uint8_t traits;
    uint8_t length;
} InstructionInfo;

extern const InstructionInfo instruction_info[OPCODE_COUNT];

extern const uint8_t instruction_operand_sizes[];

static inline uint32_t instruction_operand_size(char letter) {
    return instruction_operand_sizes[letter - 'A'];
}

/* Bytes in the whole instruction, with a switch's table and a LINK's later operands. */
uint32_t instruction_length(const uint8_t *instruction);

#endif
