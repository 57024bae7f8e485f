/* The scheduler of a program that starts no thread. Nothing is queued, and nobody wakes the one that waits.
 */
#include "hal/hal.h"
#include "vm/runtime/stand_ins/stand_in.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* Set while a wait is due. A program that never waits leaves the code out. */
static void (*due_wait)(Thread *thread);

static void wait(Thread *thread) {
    uint32_t wanted = thread->state == THREAD_SUSPENDED ? thread->signals : 0;
    stack_save(thread);
    for (;;) {
        if (thread->deadline != WAIT_FOREVER)
            hal_alarm_set(thread->deadline);
        else if (wanted == 0)
            deadlock_report();
        hal_idle();
        uint32_t signals = hal_signals_take();
        if (signals & wanted || (signals & HAL_SIGNAL_ALARM && thread->deadline <= hal_clock_nanos()))
            break;
    }
    thread->state = THREAD_READY;
    thread->blocker = NULL;
    thread->is_parked = false;
    scheduler.ready = thread;
    due_wait = NULL;
}

STAND_IN(void, scheduler_hold, (Thread * thread, ThreadState state, Object *blocker, int64_t deadline)) {
    thread->state = (uint8_t)state;
    object_store(&thread->blocker, blocker);
    thread->deadline = deadline;
    scheduler.ready = NULL;
    due_wait = wait;
}

STAND_IN(void, thread_await_signals, (uint32_t signals, int64_t deadline)) {
    vm.thread->signals = signals;
    instead_of_scheduler_hold(vm.thread, THREAD_SUSPENDED, NULL, deadline);
    pending_request(PENDING_SWITCH);
}

STAND_IN(void, scheduler_run, (void)) {
    if (due_wait != NULL)
        due_wait(vm.thread);
    else
        hal_signals_take();
    vm.ip += vm.thread->skipped;
    vm.thread->skipped = 0;
}

STAND_IN(void, scheduler_each_thread, (void (*action)(Thread *thread, void *context), void *context)) {
    action(vm.thread, context);
}

/* Each of these acts only on other threads, or is called only when there are some. */
STAND_IN(void, scheduler_wake, (Thread * thread)) {}

STAND_IN(void, scheduler_await, (const Object *blocker)) {}

STAND_IN(void, scheduler_wake_blocked_by, (const Object *blocker)) {}

STAND_IN(void, scheduler_rotate, (uint8_t priority)) {}

STAND_IN(void, scheduler_end_thread, (void)) {}

STAND_IN(void, thread_recheck, (Object * thread)) {}

STAND_IN(void, monitor_update_priority, (Thread * thread)) {}

STAND_IN(void, monitor_wake_waiters, (const Object *object)) {}
