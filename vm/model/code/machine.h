/*
 * What the compiler and its run-time support agree on.
 *
 * Registers: r5 is the frame, r7 the call records and r8 `vm`, as in the interpreter. r12 and lr are
 * temporaries, and the other nine hold slots. A call passes the first three argument words in r0 to r2 and
 * the rest in the frame, the Method in r3, the caller's register code to resume at in r4, and the callee's
 * frame in r6; the callee pushes the call record. A result comes back both in its slot and in r0 and r1.
 */
#pragma once

#include "vm/model/code/offsets.h"

#include <stdint.h>

/* The compiler keeps sets of slots in one 64-bit word. Inlined methods' slots count too. */
enum { COMPILED_MAX_SLOTS = 64, COMPILED_MAX_INLINE_DEPTH = 5, COMPILED_REGISTER_ARGUMENTS = 3 };

/* A compiled caller has this much room at each callee's frame, so a small one that makes no calls needs no
 * check. */
enum { COMPILED_LEAF_SLOTS = 32 };

/* Fields of `this` may have slots too. Their offsets in words lie just before the entries. */
enum { COMPILED_MAX_FIELDS = 8 };

/* In bytes: an entry of the cache of virtual and interface calls. */
enum { CACHED_CALL_SIZE = 16 };

/* The code that calls enter follows this head. */
typedef struct {
    uint8_t stack_slots; /* What the frame needs, with the frames and records of inlined methods. */
    uint8_t first_field;
    uint16_t entry_count;
    uint32_t entries; /* Where the first Entry is, from this head. */
} CompiledCode;

enum { NO_SLOT = 0xFF, FACT_NOT_ZERO = 1, FACT_ARRAY = 2 };

/* What is known of a slot's value. */
typedef struct {
    int32_t low; /* Inclusive bounds of the value, or with FACT_ARRAY of the array's length. */
    int32_t high;
    uint8_t below;     /* The slot of an array whose length is greater than the value. */
    uint8_t length_of; /* The slot of an array whose length is the value. */
    uint8_t flags;
    uint8_t place; /* In an Entry, the slot. In the compiler, the register that holds it. */
} Fact;

/* Where a frame may pass from the interpreter to compiled code, if the facts that follow hold of it. */
typedef struct {
    uint16_t offset; /* In the register code. */
    uint16_t fact_count;
    uint32_t position; /* From the head. */
} Entry;

/* LDR PC, [PC]. At a multiple of four and before an address, it leads a BL to a routine that is out of reach.
 */
#define JUMP_TO_NEXT_WORD 0xF000F8DFU

/* Each is the symbol of something that compiled code calls. vm/runtime/machine/routines.S describes the VM's
 * own. */
#define ROUTINES(X) \
    X(EXIT, compiled_exit) \
    X(PUSH_INLINED, compiled_push_inlined) \
    X(CALL_AGAIN, compiled_call_again) \
    X(CALL_INTERPRETED, compiled_call_interpreted) \
    X(CALL_NATIVE, compiled_call_native) \
    X(CALL_DISPATCHED, compiled_call_dispatched) \
    X(IS_INSTANCE, compiled_is_instance) \
    X(CAN_STORE, compiled_can_store) \
    X(LOCK, compiled_lock) \
    X(UNLOCK, monitor_exit) \
    X(LONG_DIV, number_long_divide) \
    X(LONG_REM, number_long_remainder) \
    X(FLOAT_ADD, __aeabi_fadd) \
    X(FLOAT_SUB, __aeabi_fsub) \
    X(FLOAT_MUL, __aeabi_fmul) \
    X(FLOAT_DIV, __aeabi_fdiv) \
    X(FLOAT_REM, fmodf) \
    X(FLOAT_COMPARE_LOW, __gesf2) \
    X(FLOAT_COMPARE_HIGH, __lesf2) \
    X(DOUBLE_ADD, __aeabi_dadd) \
    X(DOUBLE_SUB, __aeabi_dsub) \
    X(DOUBLE_MUL, __aeabi_dmul) \
    X(DOUBLE_DIV, __aeabi_ddiv) \
    X(DOUBLE_REM, fmod) \
    X(DOUBLE_COMPARE_LOW, __gedf2) \
    X(DOUBLE_COMPARE_HIGH, __ledf2) \
    X(INT_TO_FLOAT, __aeabi_i2f) \
    X(INT_TO_DOUBLE, __aeabi_i2d) \
    X(LONG_TO_FLOAT, __aeabi_l2f) \
    X(LONG_TO_DOUBLE, __aeabi_l2d) \
    X(FLOAT_TO_INT, number_float_to_int) \
    X(FLOAT_TO_LONG, number_float_to_long) \
    X(FLOAT_TO_DOUBLE, __aeabi_f2d) \
    X(DOUBLE_TO_INT, number_double_to_int) \
    X(DOUBLE_TO_LONG, number_double_to_long) \
    X(DOUBLE_TO_FLOAT, __aeabi_d2f)

/* These only code that was compiled on the chip calls. */
#define CHIP_ROUTINES(X) \
    X(NOTE_UNLINKED, compiled_note_unlinked) X(REMEMBER_INSTANCE, compiled_remember_instance)

#define ROUTINE_ID(id, symbol) ROUTINE_##id,

typedef enum { ROUTINES(ROUTINE_ID) CHIP_ROUTINES(ROUTINE_ID) } Routine;

enum { ROUTINE_COUNT = ROUTINE_NOTE_UNLINKED }; /* Without the chip's. */
