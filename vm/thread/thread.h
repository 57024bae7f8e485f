/* java.lang.Thread is the VM's thread. */
#pragma once

#include "vm/core/state.h"

typedef enum {
    THREAD_NEW,
    THREAD_READY,     /* Running, or able to. */
    THREAD_BLOCKED,   /* On the monitor of `blocker`. */
    THREAD_WAITING,   /* To be notified through `blocker`. */
    THREAD_SUSPENDED, /* For `signals`, `deadline`, an unpark, or the class `blocker` to be initialized. */
    THREAD_OUTLIVING, /* The main thread, until the last that is no daemon ends. */
    THREAD_ENDED,
} ThreadState;

typedef struct Thread {
    Object object;
    Array *stack;
    struct Thread *next; /* In the scheduler's ready or waiting list. */
    Object *blocker;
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
    bool is_notified;
    bool has_permit;
    bool is_parked;
    bool is_printing; /* Its native has begun its output, and was preempted. */
    bool has_ended;   /* As Java sees it. It may still have its last steps to take. */
} Thread;

enum { THREAD_NORMAL_PRIORITY = 5 };
