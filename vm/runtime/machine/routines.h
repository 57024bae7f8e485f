/*
 * What compiled code calls, in assembly for each instruction set. They follow the convention of machine.h, so
 * C never calls them. One that cannot finish by itself builds a Bridge, and has the interpreter make an
 * Attempt.
 *
 * While compiled code runs, vm.frame is where the interpreter's next frame may go, and vm.calls is the shell.
 */
#pragma once

#include "vm/model/code/machine.h"
#include "vm/runtime/interpret/interpreter.h"

/* It ends a run of compiled frames. The interpreter takes it for a call of a method that is all BRIDGEs. */
typedef struct {
    CallRecord record;
    Attempt *attempt;
    Slot registers[BRIDGE_REGISTER_COUNT];
    const uint8_t *return_address;
} Bridge;

_Static_assert(sizeof(Bridge) == BRIDGE_SIZE && offsetof(Bridge, registers) == BRIDGE_REGISTERS_AT,
               "correct offsets.h");

/* The operands of its three instructions, in their order. The last two go back to compiled code. */
enum { CROSS_ATTEMPT, CROSS_WITH_RESULT, CROSS_AS_BEFORE };

extern const Method bridge_method;
extern const uint8_t bridge_code[];

typedef void Assembly(void);

/* For vm.watch to return: enters at vm.ip, with vm.call_length words of arguments below vm.calls. */
Assembly compiled_begin;

/* The return address of a run's oldest frame. */
Assembly compiled_return;

/* For vm.cross. */
Assembly compiled_cross;

/* For a call that a method's check of the stack refused. r12 is the return address, and lr that method's
 * entry. */
Assembly compiled_call_again;

/* These call the Method in r12. The plain native takes four words, and the last first selects by the class.
 */
Assembly compiled_call_interpreted, compiled_call_native, compiled_call_wide_native, compiled_call_dispatched;

/* The last of those for any number of words, and with no cache. */
Assembly compiled_call_slowly;

/* These try the C function in r12 on four words, or five, and only if that fails call its native by a bridge.
 */
Assembly compiled_call_brief, compiled_call_wide_brief;

/* What veneers call (vm/compile/thumb/thumb.h). The wide one is for more than COMPILED_QUICK_ARGUMENTS. */
Assembly compiled_veneer_interpreted, compiled_veneer_native, compiled_veneer_wide;

/* Their arguments are a class; a class and a length; lengths; an object; an array and an element; two
 * classes. */
Assembly compiled_new, compiled_new_array, compiled_new_multi_array, compiled_lock, compiled_unlock,
    compiled_check_store, compiled_is_subtype;

/* These two keep every register of the core but lr. */
Assembly compiled_poll, compiled_initialize;

/* The interpreter takes the frame over. The last is put at a site whose code has been dropped. */
Assembly compiled_exit, compiled_misguessed, compiled_dropped;

Assembly compiled_throw_null, compiled_throw_index, compiled_throw_string_index, compiled_throw_divide,
    compiled_throw_cast;

/* attempts.c: the halves of those that are in C. */
Attempt bridge_call, bridge_call_brief, bridge_dispatch, bridge_new, bridge_new_array, bridge_new_multi_array,
    bridge_lock, bridge_poll, bridge_initialize, bridge_throw_index, bridge_throw_string_index,
    bridge_throw_store, bridge_throw_cast;

/* False, having done nothing, if locking would have to wait or to allocate. */
bool bridge_try_lock(Object *object);

/* exits.c. These cannot fail, and leave the interpreter's registers in `vm`. */
void exits_leave(void), exits_leave_misguessed(void), exits_leave_dropped(void);
