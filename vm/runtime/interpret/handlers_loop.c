/* Entering the interpreter, and leaving its handlers for the slow paths. */
#include "vm/runtime/interpret/handlers.h"
#include "vm/runtime/thread/stack.h"

static inline void load_registers(void) {
    IP = STATE->ip;
    FRAME = STATE->frame;
    CALLS = STATE->calls;
}

void interpret_afresh(void) {
#if IS_THREADED
    return pinned_handlers[instruction_opcode(IP)]();
#endif
}

void interpret_resume(Attempt *attempt) {
    if (STATE->pending != PENDING_NONE)
        interpreter_recover(attempt);
    load_registers();
    if (IS_THREADED && STATE->signals & SIGNAL_WATCH && IP == stack_method(CALLS)->code)
        return interpret_watch();
    return interpret_afresh();
}

void interpret_slowly(Attempt *attempt) {
    store_registers();
    attempt();
    return interpret_resume(attempt);
}

void interpret_fault(Attempt *fault) {
    STATE->is_throwing = true;
    return interpret_slowly(fault);
}

void interpret_null_fault(void) {
    return interpret_fault(fault_null);
}

void interpret_poll(void) {
    store_registers();
    STATE->pending = PENDING_SWITCH;
    return interpret_resume(NULL);
}

void interpret_poll_or_watch(void) {
    if (!IS_THREADED || STATE->signals & HAL_SIGNAL_ANY)
        return interpret_poll();
    return interpret_watch();
}

#if IS_THREADED
void interpret_watch(void) {
    store_registers();
    InstructionHandler *compiled = (InstructionHandler *)STATE->watch();
    load_registers();
    return (compiled != NULL ? compiled : pinned_handlers[*IP])();
}
#endif

HANDLER(BRIDGE) {
#if IS_THREADED
    return STATE->cross();
#endif
}

_Noreturn void interpreter_run(void) {
#if IS_THREADED
    pinned_vm = &vm;
    pinned_handlers = vm.handlers;
#endif
    load_registers();
    for (InstructionHandler *const *handlers = vm.handlers;;)
        handlers[*IP]();
}
