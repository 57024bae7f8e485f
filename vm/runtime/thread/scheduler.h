/*
 * The scheduler. The ready thread of highest effective priority runs, and equals take turns by time slices.
 * Threads switch only in scheduler_run, which the interpreter calls at a safepoint; the other functions
 * change the lists and, if that calls for a switch, raise a signal for the next poll.
 */
#pragma once

#include "vm/runtime/thread/thread.h"
#include "vm/runtime/thread/waiting.h"

typedef struct {
    Thread *ready;         /* A queue (queue.h), with the running thread in it. */
    Thread *waiting;       /* All other living threads, and some ready ones, by deadline (deadlines.h). */
    Thread *suspended;     /* A queue of the few of them that are THREAD_SUSPENDED. */
    Object *unsent_output; /* The text or bytes of a print that was preempted. */
    JavaLong alarm;
    JavaLong slice_end;
    uint32_t outlived;      /* How many threads the main thread must outlive. */
    uint8_t slice_priority; /* Of the threads that are taking turns. */
} Scheduler;

extern Scheduler scheduler;

/* Makes the main thread, and makes it the running one. */
bool scheduler_initialize(void);

/* Delivers signals, sleeps while nothing can run, and loads the chosen thread's registers into `vm`. */
void scheduler_run(void);

/* Has a ready or waiting thread wait in this way. If it is the running one, leave a switch pending. */
void scheduler_hold(Thread *thread, ThreadState state, Object *blocker, int64_t deadline);

/* Makes a new or waiting thread ready. */
void scheduler_wake(Thread *thread);

/* Suspends the running thread, which repeats its instruction once scheduler_wake_blocked_by names the same.
 */
void scheduler_await(const Object *blocker);
void scheduler_wake_blocked_by(const Object *blocker);

/* What the main thread awaits until the last thread that is no daemon has ended. */
#define SCHEDULER_LAST_END ((const Object *)&scheduler)

/* Puts the first ready thread that has at most this priority behind its equals. */
void scheduler_rotate(uint8_t priority);

void scheduler_set_effective_priority(Thread *thread, uint8_t priority);

/* Ends the running thread, and leaves a switch pending. */
void scheduler_end_thread(void);

void scheduler_each_thread(void (*action)(Thread *thread, void *context), void *context);

/* Says who waits for what, and ends the run. */
_Noreturn void deadlock_report(void);
