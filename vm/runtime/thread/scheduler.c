#include "vm/runtime/thread/scheduler.h"

#include "hal/hal.h"
#include "hal/supervisor.h"
#include "vm/model/known.h"
#include "vm/model/parts.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/deadlines.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/queue.h"
#include "vm/runtime/thread/stack.h"

enum { TIME_SLICE_NANOS = 10 * 1000 * 1000 };

Scheduler scheduler;

/* NULL for a thread that is in none. */
static inline __attribute__((always_inline)) Thread **queue_of(const Thread *thread) {
    if (thread->state == THREAD_READY)
        return &scheduler.ready;
    if (thread->state == THREAD_BLOCKED)
        return &thread->monitor->blocked;
    if (thread->state == THREAD_WAITING)
        return &thread->monitor->waiting;
    return thread->state == THREAD_SUSPENDED ? &scheduler.suspended : NULL;
}

static void leave_queue(Thread *thread) {
    Thread **queue = queue_of(thread);
    if (queue != NULL)
        queue_remove(queue, thread);
}

static void leave_deadlines(Thread *thread) {
    if (thread->is_in_deadlines)
        deadlines_remove(&scheduler.waiting, thread);
    thread->is_in_deadlines = false;
}

static bool needs_slice(void) {
    const Thread *first = scheduler.ready;
    return first->next != NULL && first->next->effective_priority == first->effective_priority &&
           scheduler.slice_end == WAIT_FOREVER;
}

/* A running thread that has begun to wait has a switch pending anyway. */
static void reconsider(void) {
    if (vm.thread->state == THREAD_READY && (scheduler.ready != vm.thread || needs_slice()))
        hal_signals_raise(0); /* No source, but enough to make the next poll run the scheduler. */
}

static void wake_by(int64_t deadline) {
    if (deadline < scheduler.alarm) {
        scheduler.alarm = deadline;
        hal_alarm_set(deadline);
    }
}

bool scheduler_initialize(void) {
    Thread *main = (Thread *)heap_new(known_classes[KNOWN_THREAD]);
    if (main == NULL || !stack_create(main, known_methods[KNOWN_RUN_MAIN]))
        return false;
    main->state = THREAD_READY;
    main->priority = main->effective_priority = THREAD_NORMAL_PRIORITY;
    scheduler.ready = vm.thread = main->previous = main;
    scheduler.alarm = scheduler.slice_end = WAIT_FOREVER;
    stack_load(main);
    hal_signals_attach(&vm.signals);
    return true;
}

void scheduler_hold(Thread *thread, ThreadState state, Object *blocker, int64_t deadline) {
    leave_queue(thread);
    thread->state = (uint8_t)state;
    object_store(&thread->blocker, blocker);
    if (state != THREAD_SLEEPING)
        queue_add(queue_of(thread), thread);
    if (thread->is_in_deadlines && thread->deadline == deadline)
        return;
    leave_deadlines(thread);
    thread->deadline = deadline;
    thread->is_in_deadlines = true;
    deadlines_add(&scheduler.waiting, thread);
    wake_by(deadline);
}

void scheduler_await(const Object *blocker) {
    vm.thread->signals = 0;
    scheduler_hold(vm.thread, THREAD_SUSPENDED, (Object *)blocker, WAIT_FOREVER);
    pending_request(PENDING_SWITCH);
}

void thread_await_signals(uint32_t signals, int64_t deadline) {
    vm.thread->signals = signals;
    scheduler_hold(vm.thread, signals != 0 ? THREAD_SUSPENDED : THREAD_SLEEPING, NULL, deadline);
    pending_request(PENDING_SWITCH);
}

void thread_recheck(Object *object) {
    Thread *thread = (Thread *)object;
    if (thread != NULL && thread->state == THREAD_SLEEPING && thread->skipped == 0)
        scheduler_wake(thread);
}

static void make_ready(Thread *thread) {
    leave_queue(thread);
    /* With no deadline it is in nobody's way there, and its next wait will probably have none either. */
    if (thread->deadline != WAIT_FOREVER)
        leave_deadlines(thread);
    thread->state = THREAD_READY;
    thread->blocker = NULL;
    thread->is_parked = false;
    queue_add(&scheduler.ready, thread);
}

void scheduler_wake(Thread *thread) {
    make_ready(thread);
    reconsider();
}

static void ready_suspended(uint32_t signals, const Object *blocker) {
    for (Thread *thread = scheduler.suspended, *next; thread != NULL; thread = next) {
        next = thread->next;
        if (thread->signals & signals || (blocker != NULL && thread->blocker == blocker))
            make_ready(thread);
    }
}

void scheduler_wake_blocked_by(const Object *blocker) {
    ready_suspended(0, blocker);
    reconsider();
}

void scheduler_rotate(uint8_t priority) {
    Thread **link = queue_group(&scheduler.ready, priority), *first = *link;
    if (first == NULL || first->previous == first)
        return;
    /* The links to the previous form a ring already, so only the others change. */
    Thread *last = first->previous;
    object_store(link, first->next);
    object_store(&first->next, last->next);
    object_store(&last->next, first);
}

void scheduler_set_effective_priority(Thread *thread, uint8_t priority) {
    Thread **queue = queue_of(thread);
    if (queue != NULL)
        queue_remove(queue, thread);
    thread->effective_priority = priority;
    if (queue != NULL)
        queue_add(queue, thread);
    reconsider();
}

void scheduler_end_thread(void) {
    Thread *thread = vm.thread;
    leave_queue(thread);
    leave_deadlines(thread);
    thread->state = THREAD_ENDED;
    thread->stack = NULL;
    if (thread->is_outlived && --scheduler.outlived == 0)
        ready_suspended(0, SCHEDULER_LAST_END);
    pending_request(PENDING_SWITCH);
}

void scheduler_each_thread(void (*action)(Thread *thread, void *context), void *context) {
    for (Thread *thread = scheduler.ready; thread != NULL; thread = thread->next)
        if (!thread->is_in_deadlines)
            action(thread, context);
    for (Thread *thread = scheduler.waiting; thread != NULL;
         thread = deadlines_next(scheduler.waiting, thread))
        action(thread, context);
}

static int64_t earliest_deadline(void) {
    return scheduler.waiting != NULL ? scheduler.waiting->deadline : WAIT_FOREVER;
}

static void deliver(uint32_t signals) {
    ready_suspended(signals, NULL);
    if (!(signals & HAL_SIGNAL_ALARM))
        return;
    int64_t now = hal_clock_nanos(), earliest;
    while ((earliest = earliest_deadline()) <= now)
        make_ready(scheduler.waiting);
    if (scheduler.slice_end <= now) {
        scheduler.slice_end = WAIT_FOREVER;
        /* The slice's thread goes behind its equals even if a more urgent one has taken over. */
        scheduler_rotate(scheduler.slice_priority);
    }
    scheduler.alarm = WAIT_FOREVER;
    wake_by(earliest < scheduler.slice_end ? earliest : scheduler.slice_end);
}

static bool any_can_wake(void) {
    for (const Thread *thread = scheduler.suspended; thread != NULL; thread = thread->next)
        if (thread->signals != 0)
            return true;
    return earliest_deadline() != WAIT_FOREVER;
}

void scheduler_run(void) {
    stack_save(vm.thread);
    for (;;) {
        uint32_t signals = vm.signals & HAL_SIGNAL_ANY ? hal_signals_take() : 0;
        if (signals != 0)
            deliver(signals);
        if (vm_parts.supervisor != NULL && signals & (HAL_SIGNAL_ALARM | HAL_SIGNAL_CONSOLE))
            wake_by(vm_parts.supervisor->poll());
        if (scheduler.ready != NULL)
            break;
        if (!any_can_wake())
            deadlock_report();
        hal_idle();
    }
    if (needs_slice()) {
        scheduler.slice_end = hal_clock_nanos() + TIME_SLICE_NANOS;
        scheduler.slice_priority = scheduler.ready->effective_priority;
        wake_by(scheduler.slice_end);
    }
    Thread *thread = vm.thread = scheduler.ready;
    stack_load(thread);
    vm.ip += thread->skipped;
    thread->skipped = 0;
}
