/* java.lang.Thread is the VM's thread. */
#pragma once

#include "vm/runtime/core/state.h"

typedef enum {
    THREAD_NEW,
    THREAD_READY,     /* Running, or able to. */
    THREAD_BLOCKED,   /* To enter `monitor`. */
    THREAD_WAITING,   /* To be notified through `monitor`. */
    THREAD_SLEEPING,  /* Until `deadline`, an unpark or an interrupt. */
    THREAD_SUSPENDED, /* The same, or until one of `signals`, or `blocker`, such as a class, is ready. */
    THREAD_ENDED,
} ThreadState;

typedef struct Thread {
    Object object;
    Array *stack;
    struct Thread *next; /* With `previous`, its place in a queue (queue.h). */
    struct Thread *previous;
    struct Thread *below[2];   /* Its children among the waiting threads (deadlines.h). */
    struct Monitor *contended; /* The list of monitors that it owns and that block other threads. */

    union {
        Object *blocker;
        struct Monitor *monitor;
    };

    Object *task;
    String *name; /* NULL until asked for: "main" for id 0, and otherwise "Thread-" and id / 2 - 1. */
    Object *extras;
    JavaLong deadline;
    /* The registers, while another thread runs. */
    const uint8_t *ip;
    Slot *frame;
    CallRecord *calls;

    union {
        uint32_t signals;
        int32_t lock_count; /* During Object.wait. */
    };

    int32_t id;
    uint8_t state;
    uint8_t priority;
    uint8_t effective_priority; /* Raised to that of any thread that it blocks. */
    uint8_t skipped;            /* The length of a finished call at `ip`, which is passed over on resuming. */
    bool is_daemon;
    bool is_interrupted;
    bool has_ended; /* As Java sees it. It may still have its last steps to take. */
    bool is_notified : 1;
    bool has_permit : 1;
    bool is_parked : 1;
    bool is_printing : 1; /* Its native has begun its output, and was preempted. */
    bool is_in_deadlines : 1;
    bool is_outlived : 1; /* It started as no daemon, so the main thread waits for its end. */
} Thread;

enum { THREAD_NORMAL_PRIORITY = 5 };
