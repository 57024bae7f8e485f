/* The general way to make a call, and what natives may ask of the interpreter. */
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* A native's result takes up to two slots. */
enum { RESULT_SLOTS = 2 };

/* How many arguments wait past the frame's end for PENDING_FORWARD. */
static uint16_t forwarded_slots;

/* What runs for the method, or NULL with an action pending. */
static const Method *prepare(const Method *method) {
    return method->code != NULL ? method : classes_prepare(method);
}

static void push_frame(uintptr_t callee, uint32_t base, uint32_t length) {
    *--vm.calls = (CallRecord){callee, vm.ip + length, vm.frame};
    vm.frame += base;
    vm.ip = stack_method(vm.calls)->code;
}

void calls_native_interrupted(uint32_t base, uint32_t length, Slot first, Slot second) {
    /* Only slots of the frame: the word after them may be a call record, of a stack that has since grown. */
    if (base < stack_frame_end())
        vm.frame[base] = first;
    if (base + 1 < stack_frame_end())
        vm.frame[base + 1] = second;
    vm.call_length = (uint8_t)length;
    while (vm.pending == PENDING_FORWARD) {
        vm.pending = PENDING_NONE;
        const Method *target = vm.helper;
        Slot *staged = vm.frame + stack_frame_end() + RESULT_SLOTS;
        if (!(target->access & ACCESS_NATIVE)) {
            space_copy_words(vm.frame + base, staged, forwarded_slots);
            push_frame((uintptr_t)target, base, length);
            return;
        }
        /* The first native's arguments stay whole, in case this one fails and all is tried again. */
        space_copy_words(staged - RESULT_SLOTS, staged, forwarded_slots);
        ((NativeThunk *)target->code)(staged - RESULT_SLOTS);
        if (vm.pending == PENDING_NONE) {
            space_copy_words(vm.frame + base, staged - RESULT_SLOTS, RESULT_SLOTS);
            vm.ip += length;
        }
    }
}

void calls_enter(const Method *method, uint32_t base, uint32_t length) {
    if ((method = prepare(method)) == NULL)
        return;
    if (!(method->access & ACCESS_NATIVE)) {
        if (stack_reserve(base, (uint32_t)method->frame_slots))
            push_frame((uintptr_t)method, base, length);
        return;
    }
    Slot first = vm.frame[base];
    Slot second = vm.frame[base + 1];
    ((NativeThunk *)method->code)(vm.frame + base);
    if (vm.pending != PENDING_NONE)
        calls_native_interrupted(base, length, first, second);
    else
        vm.ip += length;
}

void attempt_invoke_without_search(void) {
    bool is_virtual = *vm.ip == OP_INVOKE_VIRTUAL;
    const Method *method = ATTEMPT_POINTER(INVOKE_STATIC, method);
    uint32_t base = OPERAND_OF(vm.ip, INVOKE_STATIC, arguments);
    if (!(method->access & ACCESS_STATIC)) {
        const Object *receiver = vm.frame[base].reference;
        if (receiver == NULL)
            return fault_null();
        if (is_virtual)
            method = object_class(receiver)->vtable[OPERAND_OF(vm.ip, INVOKE_VIRTUAL, index)];
    }
    calls_enter(method, base, is_virtual ? LENGTH_OF(INVOKE_VIRTUAL) : LENGTH_OF(INVOKE_STATIC));
}

void attempt_invoke(void) {
    uint32_t base = OPERAND_OF(vm.ip, INVOKE_INTERFACE, arguments);
    if (*vm.ip != OP_INVOKE_INTERFACE || vm.frame[base].reference == NULL)
        return attempt_invoke_without_search();
    const Method *method =
        dispatch_select(object_class(vm.frame[base].reference), ATTEMPT_POINTER(INVOKE_INTERFACE, method));
    if (method != NULL)
        calls_enter(method, base, LENGTH_OF(INVOKE_INTERFACE));
}

Slot *interpreter_forward(const Method *target, uint32_t slot_count) {
    uint32_t end = stack_frame_end() + RESULT_SLOTS;
    if (prepare(target) == NULL ||
        !stack_reserve(end, slot_count + (target->frame_slots > 0 ? (uint32_t)target->frame_slots : 0)))
        return NULL;
    vm.helper = target;
    forwarded_slots = (uint16_t)slot_count;
    pending_request(PENDING_FORWARD);
    return vm.frame + end;
}

bool interpreter_call_first(const Method *helper, Object *first, Object *second) {
    vm.helper = helper;
    vm.helper_arguments[0] = first;
    vm.helper_arguments[1] = second;
    return pending_request(PENDING_CALL);
}

void calls_enter_helper(void) {
    const Method *helper = vm.helper;
    uint32_t base = stack_frame_end();
    if (prepare(helper) == NULL || !stack_reserve(base, (uint32_t)helper->frame_slots + 1))
        return;
    push_frame((uintptr_t)helper + CALL_REPEATS, base, 0);
    vm.frame[0].reference = vm.helper_arguments[0];
    vm.frame[1].reference = vm.helper_arguments[1];
}

/* The thread that initializes a class has a frame of Initializer.initialize for it. */
static bool is_initializing(const Class *class) {
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    do {
        if (cursor.method == known_methods[KNOWN_INITIALIZE] && cursor.frame[0].reference == &class->object)
            return true;
    } while (stack_next(&cursor));
    return false;
}

bool interpreter_initialize(const Class *class) {
    if (*class->state == STATE_INITIALIZED)
        return true;
    if (*class->state == STATE_FAILED)
        return pending_throw(KNOWN_NO_CLASS_DEFINITION, "Could not initialize class %c", class);
    if (*class->state != STATE_INITIALIZING)
        return classes_link(class) &&
               (*class->state == STATE_INITIALIZED ||
                interpreter_call_first(known_methods[KNOWN_INITIALIZE], (Object *)&class->object, NULL));
    if (is_initializing(class))
        return true;
    scheduler_await(&class->object);
    return false;
}
