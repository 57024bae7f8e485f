/*
 * The register instructions, listed once.
 *
 *   +--------+-----------+-----------+---
 *   | opcode | operand 1 | operand 2 | ...      bytes, with no alignment; wide operands are little-endian
 *   +--------+-----------+-----------+---
 *
 * Each letter of a format is one operand:
 *
 *   d  slot written            s  slot read             u  slot read, then written        1 byte each
 *   D  pair written            S  pair read             b  signed constant                1 byte each
 *   F  far slot written        G  far slot read         h  signed constant                2 bytes each
 *   f  offset of a field       x  vtable index          j  jump, from this opcode         2 bytes each
 *   a  slot of the first argument, which is where the callee's frame and result begin     2 bytes
 *   w  constant                J  jump, from this opcode                                  4 bytes each
 *   M  Method    K  Class      P  address of a slot     O  object that never moves        4 bytes each
 *
 * An instruction reads all its sources before it writes. Booleans, bytes, chars and shorts are ints in
 * slots. A SAFEPOINT instruction has a reference map, and may be stopped before it has any effect and run
 * again. The target of a backward jump has a map too. One that THROWS has a line but no map.
 */
#pragma once

#include <stdint.h>

enum { PLAIN = 0, THROWS = 1, SAFEPOINT = 3, ENDS_FLOW = 4 };

// clang-format off
#define INSTRUCTIONS(X) \
    X(MOVE, "ds", PLAIN)                  /* Copies a slot. */ \
    X(MOVE_TWO, "Dss", PLAIN)             /* Copies two slots to neighbouring ones. */ \
    X(MOVE_LONG, "DS", PLAIN)             /* Copies a pair. */ \
    X(MOVE_FAR, "FG", PLAIN)              /* Copies a slot in a frame too large for byte operands. */ \
    X(CONST_BYTE, "db", PLAIN)            /* Each loads a constant. */ \
    X(CONST_SHORT, "dh", PLAIN) \
    X(CONST, "dw", PLAIN) \
    X(CONST_LONG_BYTE, "Db", PLAIN) \
    X(CONST_LONG, "Dww", PLAIN) \
    X(CONST_OBJECT, "Od", PLAIN) \
    X(SKIP, "b", PLAIN)                   /* Fills the gap when a call links to a shorter form. */ \
    /* Arithmetic on ints. A constant divisor is never 0 or -1. */ \
    X(ADD, "dss", PLAIN) X(SUB, "dss", PLAIN) X(MUL, "dss", PLAIN) X(DIV, "dss", THROWS) \
    X(REM, "dss", THROWS) X(SHL, "dss", PLAIN) X(SHR, "dss", PLAIN) X(USHR, "dss", PLAIN) \
    X(AND, "dss", PLAIN) X(OR, "dss", PLAIN) X(XOR, "dss", PLAIN) X(NEG, "ds", PLAIN) \
    X(ADD_BYTE, "dsb", PLAIN) X(ADD_CONST, "dsw", PLAIN) X(MUL_CONST, "dsw", PLAIN) \
    X(DIV_CONST, "dsw", PLAIN) X(REM_CONST, "dsw", PLAIN) X(SHL_CONST, "dsb", PLAIN) \
    X(SHR_CONST, "dsb", PLAIN) X(USHR_CONST, "dsb", PLAIN) X(AND_CONST, "dsw", PLAIN) \
    X(OR_CONST, "dsw", PLAIN) X(XOR_CONST, "dsw", PLAIN) \
    X(MUL_ADD, "dsss", PLAIN)             /* The product of the first two, plus the third. */ \
    /* Arithmetic on longs. A comparison gives -1, 0 or 1. */ \
    X(LONG_ADD, "DSS", PLAIN) X(LONG_SUB, "DSS", PLAIN) X(LONG_MUL, "DSS", PLAIN) \
    X(LONG_DIV, "DSS", THROWS) X(LONG_REM, "DSS", THROWS) X(LONG_SHL, "DSs", PLAIN) \
    X(LONG_SHR, "DSs", PLAIN) X(LONG_USHR, "DSs", PLAIN) X(LONG_AND, "DSS", PLAIN) \
    X(LONG_OR, "DSS", PLAIN) X(LONG_XOR, "DSS", PLAIN) X(LONG_NEG, "DS", PLAIN) \
    X(LONG_COMPARE, "dSS", PLAIN) \
    /* Floats and doubles. With a NaN, COMPARE_LOW gives -1 and COMPARE_HIGH gives 1. */ \
    X(FLOAT_ADD, "dss", PLAIN) X(FLOAT_SUB, "dss", PLAIN) X(FLOAT_MUL, "dss", PLAIN) \
    X(FLOAT_DIV, "dss", PLAIN) X(FLOAT_REM, "dss", PLAIN) X(FLOAT_NEG, "ds", PLAIN) \
    X(FLOAT_COMPARE_LOW, "dss", PLAIN) X(FLOAT_COMPARE_HIGH, "dss", PLAIN) \
    X(DOUBLE_ADD, "DSS", PLAIN) X(DOUBLE_SUB, "DSS", PLAIN) X(DOUBLE_MUL, "DSS", PLAIN) \
    X(DOUBLE_DIV, "DSS", PLAIN) X(DOUBLE_REM, "DSS", PLAIN) X(DOUBLE_NEG, "DS", PLAIN) \
    X(DOUBLE_COMPARE_LOW, "dSS", PLAIN) X(DOUBLE_COMPARE_HIGH, "dSS", PLAIN) \
    /* Conversions. A long becomes an int by MOVE. */ \
    X(INT_TO_LONG, "Ds", PLAIN) X(INT_TO_FLOAT, "ds", PLAIN) X(INT_TO_DOUBLE, "Ds", PLAIN) \
    X(LONG_TO_FLOAT, "dS", PLAIN) X(LONG_TO_DOUBLE, "DS", PLAIN) X(FLOAT_TO_INT, "ds", PLAIN) \
    X(FLOAT_TO_LONG, "Ds", PLAIN) X(FLOAT_TO_DOUBLE, "Ds", PLAIN) X(DOUBLE_TO_INT, "dS", PLAIN) \
    X(DOUBLE_TO_LONG, "DS", PLAIN) X(DOUBLE_TO_FLOAT, "dS", PLAIN) X(INT_TO_BYTE, "ds", PLAIN) \
    X(INT_TO_CHAR, "ds", PLAIN) X(INT_TO_SHORT, "ds", PLAIN) \
    /* Each jumps if its comparison holds. References compare as ints, and null is zero. */ \
    X(IF_ZERO, "sj", PLAIN) X(IF_NOT_ZERO, "sj", PLAIN) \
    X(IF_EQ, "ssj", PLAIN) X(IF_NE, "ssj", PLAIN) X(IF_LT, "ssj", PLAIN) X(IF_GE, "ssj", PLAIN) \
    X(IF_EQ_CONST, "shj", PLAIN) X(IF_NE_CONST, "shj", PLAIN) X(IF_LT_CONST, "shj", PLAIN) \
    X(IF_GE_CONST, "shj", PLAIN) \
    X(IF_LONG_EQ, "SSj", PLAIN) X(IF_LONG_NE, "SSj", PLAIN) X(IF_LONG_LT, "SSj", PLAIN) \
    X(IF_LONG_GE, "SSj", PLAIN) \
    X(STEP_IF_LT, "usj", PLAIN)           /* Each adds one to a slot, and jumps if it is then less. */ \
    X(STEP_IF_LT_CONST, "uhj", PLAIN) \
    X(JUMP, "j", ENDS_FLOW) \
    X(JUMP_FAR, "J", ENDS_FLOW) \
    X(SWITCH_TABLE, "swJw", ENDS_FLOW)    /* Count, default and lowest key; then a J for each key. */ \
    X(SWITCH_LOOKUP, "swJ", ENDS_FLOW)    /* Count and default; then a w and a J for each key, ascending. */ \
    /* Arrays: the array, then the index. A store's value comes first. WORD is an int, float or reference. */ \
    X(ARRAY_LENGTH, "ds", THROWS) \
    X(LOAD_BYTE, "dss", THROWS) X(LOAD_CHAR, "dss", THROWS) X(LOAD_SHORT, "dss", THROWS) \
    X(LOAD_WORD, "dss", THROWS) X(LOAD_LONG, "Dss", THROWS) \
    X(STORE_BYTE, "sss", THROWS) X(STORE_SHORT, "sss", THROWS) X(STORE_WORD, "sss", THROWS) \
    X(STORE_LONG, "Sss", THROWS) X(STORE_REFERENCE, "sss", THROWS) \
    X(STORE_BYTE_CONST, "bss", THROWS) \
    X(STORE_BYTE_OR_BOOLEAN, "sss", THROWS) /* Keeps only the low bit if the array is a boolean[]. */ \
    /* Fields: the offset, the value, then the object. */ \
    X(GET_BYTE, "fds", THROWS) X(GET_CHAR, "fds", THROWS) X(GET_SHORT, "fds", THROWS) \
    X(GET_WORD, "fds", THROWS) X(GET_LONG, "fDs", THROWS) \
    X(PUT_BOOLEAN, "fss", THROWS) X(PUT_BYTE, "fss", THROWS) X(PUT_SHORT, "fss", THROWS) \
    X(PUT_WORD, "fss", THROWS) X(PUT_LONG, "fSs", THROWS) X(PUT_REFERENCE, "fss", THROWS) \
    X(GET_STATIC, "Pd", PLAIN) X(GET_STATIC_LONG, "PD", PLAIN) X(PUT_STATIC, "Ps", PLAIN) \
    X(PUT_STATIC_LONG, "PS", PLAIN) X(PUT_STATIC_REFERENCE, "Ps", PLAIN) \
    /* Objects. */ \
    X(INITIALIZE, "K", SAFEPOINT)         /* Initializes the class, or waits for the thread that does. */ \
    X(NEW, "Kd", SAFEPOINT) \
    X(NEW_ARRAY, "Kds", SAFEPOINT) \
    X(NEW_MULTI_ARRAY, "Kab", SAFEPOINT)  /* Takes an unsigned count of lengths, as a call takes arguments. */ \
    X(CHECK_CAST, "Ks", THROWS) \
    X(INSTANCE_OF, "Kds", PLAIN) \
    X(NULL_CHECK, "s", THROWS) \
    X(MONITOR_ENTER, "s", SAFEPOINT) \
    X(MONITOR_EXIT, "s", THROWS) \
    X(THROW, "s", THROWS | ENDS_FLOW) \
    X(FAIL, "Ob", SAFEPOINT | ENDS_FLOW)  /* Throws a KnownClass with a message: a link that failed. */ \
    /* Calls. */ \
    X(INVOKE_STATIC, "Ma", SAFEPOINT)     /* Also for a receiver that cannot be null. */ \
    X(INVOKE_DIRECT, "Ma", SAFEPOINT)     /* Checks the receiver for null. */ \
    X(INVOKE_VIRTUAL, "Max", SAFEPOINT) \
    X(INVOKE_INTERFACE, "Ma", SAFEPOINT) \
    X(INVOKE_NATIVE, "Ma", SAFEPOINT)     /* Checks the receiver, if there is one. */ \
    X(RETURN, "s", ENDS_FLOW) X(RETURN_LONG, "S", ENDS_FLOW) X(RETURN_CONST, "b", ENDS_FLOW) \
    X(RETURN_VOID, "", ENDS_FLOW) \
    /* Library methods that are single instructions (vm/front/translate/intrinsics.c). */ \
    X(STRING_LENGTH, "ds", THROWS) X(STRING_CHAR, "dss", THROWS) \
    X(MIN, "dss", PLAIN) X(MAX, "dss", PLAIN) X(ROTATE_LEFT, "dss", PLAIN) X(ROTATE_RIGHT, "dss", PLAIN) \
    X(PEEK, "ds", THROWS)                 /* Reads the word at an address, exactly once. */ \
    X(POKE, "ss", THROWS)                 /* Writes the second operand to the address in the first. */ \
    /* Instructions in RAM that resolve a constant and then rewrite themselves. */ \
    X(LINK_GET, "fds", SAFEPOINT)         /* Each has the constant's index in place of the offset. */ \
    X(LINK_PUT, "fss", SAFEPOINT) \
    X(LINK, "hbb", SAFEPOINT)             /* Index, bytecode, and the opcode whose other operands follow. */
// clang-format on

#define INSTRUCTION_OPCODE(name, format, traits) OP_##name,

typedef enum { INSTRUCTIONS(INSTRUCTION_OPCODE) OPCODE_COUNT } Opcode;

/* Of each call but a virtual one. */
enum { INVOKE_LENGTH = 7 };

typedef struct {
    char format[5];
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
