/*
 * The scheduler. The ready thread of highest effective priority runs, and equals take turns by time slices.
 * Threads switch only in scheduler_run, which the interpreter calls at a safepoint; the other functions
 * change the lists and, if that calls for a switch, raise a signal for the next poll.
 */
#pragma once

#include "vm/thread/thread.h"
#include "vm/thread/waiting.h"

typedef struct {
    Thread *ready;         /* By falling priority, the running thread among them. */
    Thread *waiting;       /* All other living threads, longest waiting first. */
    Object *unsent_output; /* The text or bytes of a print that was preempted. */
    JavaLong alarm;
    JavaLong slice_end;
    uint8_t slice_priority; /* Of the threads that are taking turns. */
} Scheduler;

extern Scheduler scheduler;

/* Makes the main thread, and makes it the running one. */
bool scheduler_initialize(void);

/* Delivers signals, sleeps while nothing can run, and loads the chosen thread's registers into `vm`. */
void scheduler_run(void);

/* Takes the running thread off the ready list. The caller then leaves a switch pending. */
void scheduler_suspend(ThreadState state, Object *blocker, int64_t deadline);

/* Makes a new or waiting thread ready. */
void scheduler_wake(Thread *thread);

/* Wakes the threads in a state that wait on the blocker. */
void scheduler_wake_all(ThreadState state, const Object *blocker);

/* The one among those that has the highest priority and has waited longest, or NULL. */
Thread *scheduler_first_waiter(ThreadState state, const Object *blocker);

/* Puts the first ready thread that has at most this priority behind its equals. */
void scheduler_rotate(uint8_t priority);

void scheduler_set_effective_priority(Thread *thread, uint8_t priority);

/* Ends the running thread, and leaves a switch pending. */
void scheduler_end_thread(void);

/* Whether a thread besides the running one keeps the VM alive. */
bool scheduler_has_other_user_thread(void);

void scheduler_each_thread(void (*action)(Thread *thread, void *context), void *context);

/* Says who waits for what, and ends the run. */
_Noreturn void deadlock_report(void);
