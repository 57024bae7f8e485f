/*
 * Compiles a method's register code to Thumb-2. The firmware uses it just in time, and the linker ahead.
 *
 * Compiled code keeps the interpreter's frames and call records. Whatever is rare (an exception, a full heap,
 * a raised signal, an unlinked instruction) is an "exit": the code writes its registers back to the frame,
 * and the interpreter goes on from that instruction. It comes back at an entry, which each loop has. So the
 * collector, the scheduler and the unwinder never meet compiled code. vm/runtime/machine/ is the run-time
 * side.
 */
#pragma once

#include "vm/model/class.h"
#include "vm/model/code/machine.h"

typedef enum {
    RELOCATE_NOTHING,
    RELOCATE_STATE,      /* A word with the address of the state of the class `target`. */
    RELOCATE_POINTER,    /* A word with an operand's pointer, as linkage_encode gave it. */
    RELOCATE_CODE,       /* A word with an offset into the register code of the method `target`. */
    RELOCATE_CELL,       /* A word with the address of two: the method `target`, and its entry. */
    RELOCATE_CLASS_CELL, /* Likewise: the class `target`, and a recent instance's header. */
    RELOCATE_ROUTINE,    /* A BL to the Routine `target`. */
    RELOCATE_CALL, /* A BL to the method `target`, or to ROUTINE_CALL_INTERPRETED if it is not compiled. */
    RELOCATE_DATA, /* Only ahead of time: the `target` bytes from here are not instructions. */
} RelocationKind;

typedef struct {
    uint32_t position;
    uint32_t target;
    uint8_t kind;
} Relocation;

/* A class that a virtual or interface call is likely to meet, and the method that the call then runs. */
typedef struct {
    const Class *class;
    const Method *method;
} Receiver;

enum { COMPILE_MOST_RECEIVERS = 2 };

typedef struct {
    void *context; /* For the functions below that take one. */
    bool has_float_unit;
    bool has_double_unit;
    /* Calls go through CallTargets, and what has been initialized or linked by now is known to stay so. */
    bool is_just_in_time;
    /* For a method that its loops made hot, the rest does not repay the time that inlining takes. */
    bool inlines_only_in_loops;
    bool polls; /* For signals, which only a program with one thread can ignore. */
    /* The one method that the caller's virtual or interface calls run while the code lasts, or else NULL. */
    const Method *(*only_target)(void *context, const Method *caller, const Method *declared);
    /* Finds up to COMPILE_MOST_RECEIVERS, and returns how many. `made` is the class of the newest object. */
    uint32_t (*predict)(void *context, const Method *caller, const Method *declared, const Class *made,
                        Receiver *receivers);
    /* For a class operand, which bit before each Class is clear if that is a subtype; or -1. May be NULL. */
    int32_t (*subtype_bit)(void *context, uint32_t class);
    /* Links an instruction in place if that needs no loading or initializing. May be NULL. */
    void (*link)(const Method *method, uint8_t *instruction);
    /* The length of an array that never moves, from its operand, or -1 for any other object. */
    int32_t (*constant_array_length)(void *context, uint32_t pointer);
    /* The length of the array that a static of the class will always hold, or -1. May be NULL. */
    int32_t (*static_array_length)(const Class *class, uint32_t address);
    /* The slot for a virtual call's operand, if each vtable has CallTargets before it. Otherwise NULL. */
    uint32_t (*vtable_index)(void *context, uint32_t method);
} CompileOptions;

/* A CompiledCode and all that follows it, in scratch memory, to be placed at a multiple of four. */
typedef struct {
    uint8_t *bytes;
    uint32_t size;
    Relocation *relocations;
    uint32_t relocation_count;
} Compilation;

/* False, with nothing pending, if the method is too large for the compiler or for scratch memory. */
bool compile_method(const Method *method, const CompileOptions *options, Compilation *result);
