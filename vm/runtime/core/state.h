/* The running VM's hot state, in one struct so that one register reaches all of it. */
#pragma once

#include "vm/model/class.h"
#include "vm/model/code/threading.h"

/* An answer in the cache of vm/runtime/classes/dispatch.h. */
typedef struct {
    const Class *class;
    const void *question; /* An interface's Method, or a Class to test against. */
    const void *answer;
} DispatchEntry;

/* Where a call returns to. Records grow down from the end of a thread's stack (vm/runtime/thread/stack.h). */
typedef struct {
    uintptr_t callee; /* Its Method, plus CALL_REPEATS. */
    const uint8_t *resume;
    Slot *frame;
} CallRecord;

/* A bit of vm.signals that stays set while there may be compiled code, and leads polls to vm.watch. */
enum { SIGNAL_WATCH = 1 << 24 };

/* The caller did not call: it resumes at the instruction that needed the callee to run first. */
enum { CALL_REPEATS = 1 };

typedef enum {
    PENDING_NONE,
    PENDING_THROW,         /* `exception` */
    PENDING_COLLECT,       /* The heap is full. */
    PENDING_UNLOAD,        /* The method area is full. */
    PENDING_CALL,          /* `helper`, with `helper_arguments`; then the instruction again. */
    PENDING_SWITCH,        /* Run the scheduler; then the instruction again. */
    PENDING_SWITCH_AFTER,  /* The same for a void native that has done its work, and is not run again. */
    PENDING_COLLECT_AFTER, /* Likewise, with a collection. */
    PENDING_FORWARD,       /* `helper` takes the running native's place. */
} Pending;

typedef struct {
    /* Raised HAL signals. Calls and backward jumps poll this. */
    volatile uint32_t signals;
    /* Memory between these is zeroed and free. */
    uint8_t *heap_top;
    uint8_t *heap_limit;
    /* The running thread's registers. The interpreter stores them here before it calls out. */
    const uint8_t *ip;
    Slot *frame;
    CallRecord *calls;
    DispatchEntry *dispatch_cache;
    uint32_t dispatch_mask;
#if IS_THREADED
    /* For vm/runtime/machine: what compiled code compares its stack with, the handler of BRIDGE, and the
     * cache of virtual calls. */
    volatile uint32_t stack_limit;
    void (*cross)(void);
    uint32_t call_cache_mask;
    struct CachedCall *call_cache;
    /* At a method's start or a loop's top: the machine code that takes the frame over, or NULL. */
    const void *(*watch)(void);
#endif
    struct Thread *thread;

    uint8_t pending;
    /* Collections that the present instruction has asked for. */
    uint8_t collections_tried;
    /* The instruction is no safepoint and is bound to throw, so only its handlers' references matter. */
    bool is_throwing;
    /* How far past `ip` the running native's caller goes on. */
    uint8_t call_length;
    Throwable *exception;
    const Method *helper;
    Object *helper_arguments[2];
    /* Made at start-up, for when there is no room for another. */
    Throwable *out_of_memory;
    /* The interpreter's table, or the profiler's copy of it. */
    void (*const *handlers)(void);
    volatile bool is_collecting;
} Vm;

extern Vm vm;

static inline DispatchEntry *dispatch_entry(const Vm *state, const Class *class, const void *question) {
    return state->dispatch_cache + (((uintptr_t) class ^ (uintptr_t)question) >> 4 & state->dispatch_mask);
}

/* Leaves an action pending, and returns false. */
static inline bool pending_request(Pending action) {
    vm.pending = (uint8_t)action;
    return false;
}
