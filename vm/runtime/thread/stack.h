/*
 * A thread's stack is an int[] in the heap, which is replaced when it fills.
 *
 *   | frames, each overlapping its caller's arguments -->        <-- call records |
 *
 * The last record belongs to the thread's first method. Its `resume` is NULL, and its `frame` is the start
 * of the array, which shows how far the collector has moved it.
 */
#pragma once

#include "vm/runtime/thread/thread.h"

typedef struct {
    const Method *method;
    uint32_t offset; /* Within the instruction that the frame is at. */
    Slot *frame;
    Slot *limit; /* Where its callee's frame begins. */
    CallRecord *record;
} FrameCursor;

FrameCursor stack_top(const uint8_t *ip, Slot *frame, CallRecord *calls);

/* Steps to the caller. False at the thread's first frame. */
bool stack_next(FrameCursor *cursor);

static inline const Method *stack_method(const CallRecord *record) {
    return (const Method *)(record->callee & ~(uintptr_t)CALL_REPEATS);
}

/* The first slot of the running frame that its method never uses. */
uint32_t stack_frame_end(void);

/* Gives a new thread its stack, about to run the static method with the thread as its argument. */
bool stack_create(Thread *thread, const Method *first);

/* Makes room for `slots` more, from slot `base` of the running frame. It may move the stack, or throw. */
bool stack_reserve(uint32_t base, uint32_t slots);

/* Has every frame that waits in compiled code go on in the interpreter. */
static inline void stack_return_to_interpreter(CallRecord *calls) {
#if defined(__thumb2__)
    for (CallRecord *record = calls; record->resume != NULL; record++)
        record->native_return = vm.interpreter_return;
#else
    (void)calls;
#endif
}

/* Copy the registers between `vm` and the thread. */
static inline void stack_save(Thread *thread) {
    thread->ip = vm.ip;
    thread->frame = vm.frame;
    thread->calls = vm.calls;
}

static inline void stack_load(const Thread *thread) {
    vm.ip = thread->ip;
    vm.frame = thread->frame;
    vm.calls = thread->calls;
}

/* For the collector, on saved threads. Only the first uses its second argument, a visitor of slots. */
void stack_visit_references(Thread *thread, void *visitor);
void stack_trim(Thread *thread, void *unused);
void stack_follow_move(Thread *thread, void *unused);
