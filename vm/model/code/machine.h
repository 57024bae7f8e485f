/*
 * What the compiler and its run-time support agree on.
 *
 * A call passes four words in r0 to r3 and the rest at the bottom of the caller's frame, and a result comes
 * back in r0 and r1. It keeps r4 to r6 and r9 to r11, so compiled code calls C as it calls Java. r8 is `vm`.
 * r7 is the stack: frames grow down among the interpreter's call records.
 *
 *   r7 -> | outgoing arguments | spilled values | saved registers | return address | the caller's frame
 *
 * A unit of code is a method, or one of its loops. Whenever it calls, its return address is that of a "site",
 * which says where in the register code it is, and which registers and words of the frame hold references.
 *
 *   | CompiledCode | instructions and literals | Inlined ... | sites ... | 0 |
 *
 * A site is, in the numbers and maps of code.h:
 *   - its distance from the last one, or from the head, in half-words;
 *   - a byte of SITE_ flags, with the length of the rest in its low bits, or SITE_LONG and two more bytes;
 *   - with SITE_INLINED, the index of the method that it is in;
 *   - the offset of its instruction.
 * Unless it ends there:
 *   - a mask of the registers that hold references;
 * Unless it ends there:
 *   - a map of the frame's words;
 * Unless it ends there:
 *   - how many slots the interpreter's frames have, if it can take over here;
 *   - to its end, pairs of a slot and a location. Those slots count from TRAP_DETAILS, and the rest are zero.
 */
#pragma once

#include "vm/model/code/offsets.h"

#include <stdint.h>

enum { COMPILED_REGISTER_ARGUMENTS = 4 };

/* The quick ways to a native or an interpreted method pass on this many words. */
enum { COMPILED_QUICK_ARGUMENTS = 8 };

typedef struct CompiledCode {
    uint32_t method;
    uint16_t tables;    /* Where the first Inlined is, in words from this head. */
    uint16_t offset;    /* Of the loop in the register code, or 0 for the whole method. */
    uint16_t room : 12; /* The words of stack that it needs, for itself and for callees that do not check. */
    uint16_t body : 4;  /* Half-words from the end of this head to the code after the check of the stack. */
    uint16_t frame : 9; /* In words, without the saved registers. */
    uint16_t saved : 7; /* A mask of r4, r5, r6, r9, r10, r11 and lr. */
    uint8_t outgoing;   /* In words. */
    uint8_t incoming;
    uint16_t inlined_count;
} CompiledCode;

enum { COMPILED_MOST_ROOM = 4095, COMPILED_MOST_FRAME = 511, COMPILED_SAVES_RETURN = 1 << 6 };

/*
 * In bytes. Any call may count on COMPILED_CALLEE_ROOM, so a method that needs no more does not check the
 * stack. One that does compares it with a limit that lies COMPILED_USUAL_ROOM above the interpreter's frames.
 */
enum { COMPILED_CALLEE_ROOM = 224, COMPILED_USUAL_ROOM = USUAL_ROOM };

/* What a call of the VM takes: the Bridge, and the interpreter's frame for it. */
enum { COMPILED_BRIDGE_ROOM = BRIDGE_SIZE + (COMPILED_QUICK_ARGUMENTS + 3) * 4 };

/* A method that checks the stack has, before its entry, the way out for when that fails. */
enum { COMPILED_REFUSAL_SIZE = 6 };

_Static_assert(sizeof(CompiledCode) + COMPILED_REFUSAL_SIZE == UNIT_CHECKED_ENTRY, "correct offsets.h");

/* From the head. */
static inline uint32_t compiled_entry_position(const CompiledCode *code) {
    return sizeof *code + (code->body != 0 ? COMPILED_REFUSAL_SIZE : 0);
}

/* The words of stack that the interpreter must have to enter it. Even a unit with no frame has a result to
 * store. */
static inline uint32_t compiled_entry_room(const CompiledCode *code) {
    return code->room + code->incoming + 2U;
}

/* With the saved registers. */
static inline uint32_t compiled_frame_words(const CompiledCode *code) {
    uint32_t words = code->frame;
    for (uint32_t saved = code->saved; saved != 0; saved &= saved - 1)
        words++;
    return words;
}

/* A method that was inlined; or in `method`, a constant that a site names. */
typedef struct {
    uint32_t method;
    uint16_t call;   /* The offset of the call in its caller. */
    uint16_t caller; /* One more than its index, or 0 for the unit's own method. */
} Inlined;

enum {
    SITE_LONG = 31,
    SITE_INLINED = 32,
    SITE_COVERED = 64, /* The unit has a handler for it. */
    SITE_AFTER = 128,  /* Once the call returns, its instruction is done, and its result is in r0 and r1. */
};

/* The slots below this are the numbers for an exception's message. */
enum { TRAP_DETAILS = 2 };

/* A location is a number times four plus one of these. */
typedef enum { LOCATION_REGISTER, LOCATION_FRAME, LOCATION_NUMBER, LOCATION_CONSTANT } LocationKind;

/* A site can name r0 to r6 and r9 to r12, which it numbers without the gap. */
enum { BRIDGE_REGISTER_COUNT = 11 };

static inline uint32_t compiled_register_index(uint32_t number) {
    return number < 9 ? number : number - 2;
}

/*
 * Each is the symbol of something that compiled code calls. vm/runtime/machine/routines.h describes the VM's
 * own. The others are C functions that always return.
 */
#define VM_ROUTINES(X) \
    X(CALL_AGAIN, compiled_call_again) \
    X(CALL_SLOWLY, compiled_call_slowly) \
    X(CALL_NATIVE, compiled_call_native) \
    X(CALL_WIDE_NATIVE, compiled_call_wide_native) \
    X(CALL_DISPATCHED, compiled_call_dispatched) \
    X(VENEER_INTERPRETED, compiled_veneer_interpreted) \
    X(VENEER_NATIVE, compiled_veneer_native) \
    X(VENEER_WIDE, compiled_veneer_wide) \
    X(NEW, compiled_new) \
    X(NEW_ARRAY, compiled_new_array) \
    X(NEW_MULTI_ARRAY, compiled_new_multi_array) \
    X(LOCK, compiled_lock) \
    X(UNLOCK, compiled_unlock) \
    X(CHECK_STORE, compiled_check_store) \
    X(IS_SUBTYPE, compiled_is_subtype) \
    X(POLL, compiled_poll) \
    X(INITIALIZE, compiled_initialize) \
    X(EXIT, compiled_exit) \
    X(MISGUESSED, compiled_misguessed) \
    X(THROW_NULL, compiled_throw_null) \
    X(THROW_INDEX, compiled_throw_index) \
    X(THROW_STRING_INDEX, compiled_throw_string_index) \
    X(THROW_DIVIDE, compiled_throw_divide) \
    X(THROW_CAST, compiled_throw_cast)

/* Only a sealed image calls these. */
#define SEALED_ROUTINES(X) X(CALL_BRIEF, compiled_call_brief) X(CALL_WIDE_BRIEF, compiled_call_wide_brief)

#define THUMB_1_ROUTINES(X) X(DIVIDE, __aeabi_idivmod) X(LONG_MUL, __aeabi_lmul)

#define NUMBER_ROUTINES(X) \
    X(LONG_DIV, number_long_divide) \
    X(LONG_REM, number_long_remainder) \
    X(LONG_SHL, __aeabi_llsl) \
    X(LONG_SHR, __aeabi_lasr) \
    X(LONG_USHR, __aeabi_llsr) \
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

#define ROUTINES(X) VM_ROUTINES(X) THUMB_1_ROUTINES(X) NUMBER_ROUTINES(X) SEALED_ROUTINES(X)

#define ROUTINE_ID(id, symbol) ROUTINE_##id,

typedef enum { ROUTINES(ROUTINE_ID) ROUTINE_COUNT } Routine;

/* In bytes: an entry of the cache of virtual and interface calls. */
enum { CACHED_CALL_SIZE = 16 };
