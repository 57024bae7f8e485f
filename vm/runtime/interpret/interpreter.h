/*
 * The interpreter. Each instruction has a handler function that does its common case. Anything rare, or
 * that may fail, is an Attempt: plain C on the registers stored in `vm`, which may be made more than once.
 */
#pragma once

#include "vm/model/code/families.h"
#include "vm/model/code/variants.h"
#include "vm/runtime/core/state.h"

typedef void InstructionHandler(void);

#define DECLARE_HANDLER(name, shape, traits) InstructionHandler interpret_##name;
INSTRUCTIONS(DECLARE_HANDLER)

enum { HANDLER_COUNT = OPCODE_AND_VARIANT_COUNT };

/* All of them, for VmParts.handlers. */
extern InstructionHandler *const interpreter_handlers[HANDLER_COUNT];

/* Runs from the registers in `vm`. */
_Noreturn void interpreter_run(void);

/* Finishes the instruction at vm.ip and moves on, or leaves an action pending. */
typedef void Attempt(void);

/* Carries out pending actions until none is left, making the attempt again after each collection. */
void interpreter_recover(Attempt *attempt);

/* attempts.c */
Attempt attempt_initialize, attempt_new, attempt_new_array, attempt_new_multi_array, attempt_monitor_enter,
    attempt_fail;

/* Each returns NULL with an action pending. */
Array *interpreter_new_array(const Class *class, int32_t length);
Array *interpreter_new_multi_array(const uint8_t *instruction, const Slot *lengths);

/* faults.c: instructions that are bound to throw. */
Attempt fault_null, fault_divide, fault_array, fault_array_store, fault_string_index, fault_cast,
    fault_monitor;

/* The same exceptions, for compiled code. */
void fault_throw_index(int32_t index, int32_t length);
void fault_throw_string_index(int32_t index);
void fault_throw_store(const Class *stored);
void fault_throw_cast(const Class *from, const Class *to);

/* link.c */
Attempt attempt_link, attempt_link_field;

/* Links one of the LINK instructions now, if that needs no class to be loaded or initialized. */
void interpreter_link_early(const Method *method, uint8_t *instruction);

/* calls.c: any of the INVOKE instructions. */
Attempt attempt_invoke;
Attempt attempt_invoke_without_search; /* For all but INVOKE_INTERFACE, which most sealed images lack. */

/* Calls the method on the arguments from slot `base`. The caller goes on `length` bytes past vm.ip. */
void calls_enter(const Method *method, uint32_t base, uint32_t length);

/* Deals with what a native left pending, given the two words that its result may have overwritten. */
void calls_native_interrupted(uint32_t base, uint32_t length, Slot first, Slot second);

/* Pushes the frame that PENDING_CALL asks for. */
void calls_enter_helper(void);

static inline void *interpreter_pointer(const uint8_t *operand) {
    return (void *)(uintptr_t)code_u32(operand);
}

/* For attempts: the slot that an operand of the instruction at vm.ip names, and a pointer operand. */
#define ATTEMPT_SLOT(instruction, name) (vm.frame[OPERAND_OF(vm.ip, instruction, name)])
#define ATTEMPT_POINTER(instruction, name) interpreter_pointer(vm.ip + OPERAND_AT(instruction, name))
