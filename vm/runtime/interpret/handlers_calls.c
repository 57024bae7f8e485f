/* Calls and returns. */
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/handlers.h"

__attribute__((noinline)) void interpret_call_slowly(void) {
    if (STATE->signals & HAL_SIGNAL_ANY)
        return interpret_poll();
    return interpret_slowly(attempt_invoke_without_search);
}

__attribute__((noinline)) void interpret_search_slowly(void) {
    if (STATE->signals & HAL_SIGNAL_ANY)
        return interpret_poll();
    return interpret_slowly(attempt_invoke);
}

static inline void enter(const Method *method, Slot *callee_frame, uint32_t length) {
    IP += length;
    push_call(method);
    FRAME = callee_frame;
    IP = method->code;
}

__attribute__((noinline)) void interpret_call_signalled(const Method *method, Slot *callee_frame,
                                                        uint32_t length) {
    if (!IS_THREADED || STATE->signals & HAL_SIGNAL_ANY)
        return interpret_poll();
    enter(method, callee_frame, length);
    return interpret_watch();
}

void interpret_native_interrupted(Slot first, Slot second, uint32_t length, Attempt *attempt) {
    calls_native_interrupted(OPERAND_OF(IP, INVOKE_NATIVE, arguments), length, first, second);
    return interpret_resume(attempt);
}

#if !IS_THREADED

static inline Slot *arguments(void) {
    return FRAME + OPERAND_OF(IP, INVOKE_STATIC, arguments);
}

/* A method that is not ready has a negative size, which as unsigned no stack has room for. */
static inline void call(const Method *method, Slot *callee_frame, uint32_t length, void (*slowly)(void)) {
    uint32_t room = (uint32_t)((uint8_t *)CALLS - (uint8_t *)callee_frame);
    if (UNLIKELY(room < (uint32_t)method->frame_slots * sizeof(Slot)))
        return slowly();
    if (UNLIKELY(STATE->signals != 0))
        return interpret_call_signalled(method, callee_frame, length);
    enter(method, callee_frame, length);
    DISPATCH();
}

HANDLER(INVOKE_STATIC) {
    return call(POINTER(method), arguments(), LENGTH, interpret_call_slowly);
}

HANDLER(INVOKE_DIRECT) {
    if (UNLIKELY(arguments()->reference == NULL))
        return interpret_call_slowly();
    return call(POINTER(method), arguments(), LENGTH, interpret_call_slowly);
}

HANDLER(INVOKE_VIRTUAL) {
    const Object *receiver = arguments()->reference;
    if (UNLIKELY(receiver == NULL))
        return interpret_call_slowly();
    return call(object_class(receiver)->vtable[UNSIGNED(index)], arguments(), LENGTH, interpret_call_slowly);
}

HANDLER(INVOKE_INTERFACE) {
    const Object *receiver = arguments()->reference;
    if (UNLIKELY(receiver == NULL))
        return interpret_search_slowly();
    const DispatchEntry *entry = dispatch_entry(STATE, object_class(receiver), POINTER(method));
    if (UNLIKELY(entry->class != object_class(receiver) || entry->question != POINTER(method)))
        return interpret_search_slowly();
    return call(entry->answer, arguments(), LENGTH, interpret_search_slowly);
}

HANDLER(INVOKE_NATIVE) {
    const Method *method = POINTER(method);
    Slot *slots = arguments();
    Slot first = slots[0];
    Slot second = slots[1];
    if (UNLIKELY(method->code == NULL || (first.reference == NULL && !(method->access & ACCESS_STATIC))))
        return interpret_call_slowly();
    store_registers();
    ((NativeThunk *)method->code)(slots);
    if (UNLIKELY(STATE->pending != PENDING_NONE))
        return interpret_native_interrupted(first, second, LENGTH, attempt_invoke_without_search);
    NEXT();
}

static inline void pop_call(void) {
    IP = CALLS->resume;
    FRAME = CALLS++->frame;
}

HANDLER(RETURN) {
    FRAME[0] = SLOT(value);
    pop_call();
}

HANDLER(RETURN_LONG) {
    int64_t result = LONG(value);
    *(JavaLong *)FRAME = result;
    pop_call();
}

HANDLER(RETURN_CONST) {
    FRAME[0].integer = SIGNED(value);
    pop_call();
}

HANDLER(RETURN_VOID) {
    pop_call();
}

#endif
