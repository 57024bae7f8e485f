/*
 * A thread's stack is an int[] in the heap, which is replaced when it fills.
 *
 *   | frames, each overlapping its caller's arguments -->        <-- call records |
 *
 * The last record belongs to the thread's first method. Its `resume` is NULL, and its `frame` is the start
 * of the array, which shows how far the collector has moved it.
 *
 * Compiled frames lie among the records, in runs. A run starts below the record of the call that entered it,
 * its "shell". Whenever the VM runs, it ends in a bridge, whose record names a Method that has no code.
 */
#pragma once

#include "vm/model/parts.h"
#include "vm/runtime/thread/thread.h"

typedef struct {
    const Method *method;
    uint32_t offset; /* Within the instruction that the frame is at. */
    Slot *frame;
    Slot *limit; /* Where its callee's frame begins. */
    CallRecord *record;
    /* Within a run of compiled frames, `record` is the bridge's, and `frame` holds nothing. */
    const struct CompiledCode *unit; /* Or NULL outside one. */
    const Slot *unit_frame;
    uint32_t inlined;
} FrameCursor;

/* What the rest of the VM needs of compiled code. vm/runtime/machine/compiled.h has those that there are. */
typedef struct MachineCode {
    /* The cache is for code compiled just in time. It need not be zeroed. */
    void (*start)(void *cache, uint32_t size);
    /* The unit in which a return address lies. */
    const struct CompiledCode *(*find)(const void *address);
    /* Where a cached call enters the method, or NULL for the quick ways to a native or the interpreter. */
    const void *(*entry)(const Method *method);
    /* Moves from a bridge to its newest compiled frame, or from one of those to the next. False after the
     * last. */
    bool (*step)(FrameCursor *cursor);
    /* Visits the references of a run. A call's arguments count only while no callee has them. */
    void (*visit)(CallRecord *bridge, bool has_arguments, void (*visit)(Object **));
    /* Drops the run's frames up to one that has a handler, and moves to that as the interpreter's. Or else
     * returns false, at the shell. */
    bool (*unwind)(FrameCursor *cursor);
    /* After a CPU fault: if that was in compiled code, has the stack show it as a call that is at its first
     * line. */
    bool (*stop)(const void *pc, Slot *frame, const uint8_t *lr);
    /* Each may be NULL. */
    void (*forget)(void);
    bool (*give_way)(void);
    void (*note_override)(const Method *method);
    void (*note_subclass)(const Class *class);
    void (*note_miss)(const struct CompiledCode *unit);
} MachineCode;

FrameCursor stack_top(const uint8_t *ip, Slot *frame, CallRecord *calls);

/* Steps to the caller. False at the thread's first frame. */
bool stack_next(FrameCursor *cursor);

static inline const Method *stack_method(const CallRecord *record) {
    return (const Method *)(record->callee & ~(uintptr_t)CALL_REPEATS);
}

static inline bool stack_is_bridge(const CallRecord *record) {
    return IS_THREADED && stack_method(record)->code == NULL;
}

/* A bridge's `resume` is the distance to its shell, which stays the same when the stack moves. */
static inline CallRecord *stack_shell(const CallRecord *bridge) {
    return (CallRecord *)((uintptr_t)bridge + (uintptr_t)bridge->resume);
}

/* The first slot of the running frame that its method never uses. */
uint32_t stack_frame_end(void);

/* Gives a new thread its stack, about to run the static method with the thread as its argument. */
bool stack_create(Thread *thread, const Method *first);

/* Makes room for `slots` more, from slot `base` of the running frame. It may move the stack, or throw. */
bool stack_reserve(uint32_t base, uint32_t slots);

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
