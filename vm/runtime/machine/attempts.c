/* What the interpreter does for compiled code, on the bridge at vm.calls. Each may be done more than once. */
#include "hal/hal.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/pending.h"

enum { METHOD_REGISTER = BRIDGE_REGISTER_COUNT - 1, MOST_ARGUMENTS = 256 };

const Method bridge_method = {.frame_slots = COMPILED_QUICK_ARGUMENTS + CALL_RECORD_SLOTS};
static const Method wide_bridge_method = {.frame_slots = MOST_ARGUMENTS + CALL_RECORD_SLOTS};

const uint8_t bridge_code[] = {OP_BRIDGE,         CROSS_ATTEMPT, OP_BRIDGE,
                               CROSS_WITH_RESULT, OP_BRIDGE,     CROSS_AS_BEFORE};

/* The stack may have moved since the last attempt, or within this one. */
static Bridge *bridge(void) {
    return (Bridge *)vm.calls;
}

static const CompiledSite *site(void) {
    return sites_find(bridge()->return_address);
}

static void finish(uint32_t how) {
    vm.ip = bridge_code + how * LENGTH_OF(BRIDGE);
}

static void finish_with(void *object) {
    vm.frame[0].reference = object;
    if (object != NULL)
        finish(CROSS_WITH_RESULT);
}

/* Copies as many words as any call of the unit has. */
static bool copy_arguments(void) {
    uint32_t outgoing = site()->unit->outgoing;
    if (outgoing > COMPILED_QUICK_ARGUMENTS - COMPILED_REGISTER_ARGUMENTS) {
        if (!stack_reserve(0, (uint32_t)wide_bridge_method.frame_slots))
            return false;
        vm.calls->callee = (uintptr_t)&wide_bridge_method;
    }
    for (uint32_t i = 0; i < COMPILED_REGISTER_ARGUMENTS + outgoing; i++)
        vm.frame[i] = i < COMPILED_REGISTER_ARGUMENTS
                          ? bridge()->registers[i]
                          : ((Slot *)(bridge() + 1))[i - COMPILED_REGISTER_ARGUMENTS];
    return true;
}

static void call(const Method *method) {
    /* A signal may be why the call came here. Once a collection has been asked for, the call comes first. */
    if (vm.signals & HAL_SIGNAL_ANY && vm.collections_tried == 0)
        pending_request(PENDING_SWITCH);
    else if (copy_arguments())
        calls_enter(method, 0, LENGTH_OF(BRIDGE));
}

void bridge_call(void) {
    call((const Method *)bridge()->registers[METHOD_REGISTER].bits);
}

/* What the first try left pending knew nothing of the compiled frames. */
void bridge_call_brief(void) {
    pending_clear();
    call(interpreter_pointer(sites_instruction(site()) + OPERAND_AT(INVOKE_NATIVE, method)));
}

void bridge_dispatch(void) {
    const uint8_t *instruction = sites_instruction(site());
    const Object *receiver = bridge()->registers[0].reference;
    const Method *declared = interpreter_pointer(instruction + OPERAND_AT(INVOKE_VIRTUAL, method));
    const Method *method =
        instruction_opcode(instruction) == OP_INVOKE_VIRTUAL
            ? object_class(receiver)->vtable[OPERAND_OF(instruction, INVOKE_VIRTUAL, index)]
            : dispatch_select(object_class(receiver), declared);
    if (method != NULL) {
        call_cache_add(receiver, declared, method);
        call(method);
    }
}

void bridge_new(void) {
    finish_with(heap_new((const Class *)bridge()->registers[0].bits));
}

void bridge_new_array(void) {
    finish_with(
        interpreter_new_array((const Class *)bridge()->registers[0].bits, bridge()->registers[1].integer));
}

void bridge_new_multi_array(void) {
    if (copy_arguments())
        finish_with(interpreter_new_multi_array(sites_instruction(site()), vm.frame));
}

bool bridge_try_lock(Object *object) {
    const Thread *owner = monitor_owner(object);
    return (owner == NULL ? monitors.spare != NULL : owner == vm.thread) && monitor_enter(object);
}

void bridge_lock(void) {
    if (monitor_enter(bridge()->registers[0].reference))
        finish(CROSS_AS_BEFORE);
}

void bridge_poll(void) {
    finish(CROSS_AS_BEFORE);
    pending_request(PENDING_SWITCH);
}

void bridge_initialize(void) {
    if (interpreter_initialize(interpreter_pointer(sites_instruction(site()) + OPERAND_AT(INITIALIZE, type))))
        finish(CROSS_AS_BEFORE);
}

static const Slot *details(void) {
    sites_read_values(bridge(), site(), 0, vm.frame);
    return vm.frame;
}

void bridge_throw_index(void) {
    const Slot *numbers = details();
    fault_throw_index(numbers[0].integer, numbers[1].integer);
}

void bridge_throw_string_index(void) {
    fault_throw_string_index(details()->integer);
}

void bridge_throw_store(void) {
    fault_throw_store((const Class *)bridge()->registers[0].bits);
}

void bridge_throw_cast(void) {
    fault_throw_cast(object_class(&(Object){details()->bits}),
                     interpreter_pointer(sites_instruction(site()) + OPERAND_AT(CHECK_CAST, type)));
}
