#include "vm/thread/scheduler.h"

#include "hal/hal.h"
#include "hal/supervisor.h"
#include "vm/core/known.h"
#include "vm/memory/heap.h"
#include "vm/thread/stack.h"

enum { TIME_SLICE_NANOS = 10 * 1000 * 1000 };

Scheduler scheduler;

static void unlink_from(Thread **link, const Thread *thread) {
    while (*link != thread)
        link = &(*link)->next;
    object_store(link, thread->next);
}

static void link_at(Thread **link, Thread *thread) {
    object_store(&thread->next, *link);
    object_store(link, thread);
}

static void enqueue_ready(Thread *thread) {
    Thread **link = &scheduler.ready;
    while (*link != NULL && (*link)->effective_priority >= thread->effective_priority)
        link = &(*link)->next;
    link_at(link, thread);
}

static bool needs_slice(void) {
    const Thread *first = scheduler.ready;
    return first->next != NULL && first->next->effective_priority == first->effective_priority &&
           scheduler.slice_end == WAIT_FOREVER;
}

static void reconsider(void) {
    if (scheduler.ready != vm.thread || needs_slice())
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
    scheduler.ready = vm.thread = main;
    scheduler.alarm = scheduler.slice_end = WAIT_FOREVER;
    stack_load(main);
    hal_signals_attach(&vm.signals);
    return true;
}

void scheduler_suspend(ThreadState state, Object *blocker, int64_t deadline) {
    Thread *thread = vm.thread;
    unlink_from(&scheduler.ready, thread);
    Thread **link = &scheduler.waiting;
    while (*link != NULL)
        link = &(*link)->next;
    link_at(link, thread);
    thread->state = (uint8_t)state;
    object_store(&thread->blocker, blocker);
    thread->deadline = deadline;
    wake_by(deadline);
}

void thread_await_signals(uint32_t signals, int64_t deadline) {
    vm.thread->signals = signals;
    scheduler_suspend(THREAD_SUSPENDED, NULL, deadline);
    pending_request(PENDING_SWITCH);
}

static void make_ready(Thread *thread) {
    thread->state = THREAD_READY;
    thread->blocker = NULL;
    thread->is_parked = false;
    enqueue_ready(thread);
}

void scheduler_wake(Thread *thread) {
    if (thread->state != THREAD_NEW)
        unlink_from(&scheduler.waiting, thread);
    make_ready(thread);
    reconsider();
}

void scheduler_wake_all(ThreadState state, const Object *blocker) {
    for (Thread *thread = scheduler.waiting, *next; thread != NULL; thread = next) {
        next = thread->next;
        if (thread->state == state && thread->blocker == blocker)
            scheduler_wake(thread);
    }
}

Thread *scheduler_first_waiter(ThreadState state, const Object *blocker) {
    Thread *first = NULL;
    for (Thread *thread = scheduler.waiting; thread != NULL; thread = thread->next)
        if (thread->blocker == blocker && thread->state == state &&
            (first == NULL || thread->effective_priority > first->effective_priority))
            first = thread;
    return first;
}

void scheduler_rotate(uint8_t priority) {
    Thread *thread = scheduler.ready;
    while (thread != NULL && thread->effective_priority > priority)
        thread = thread->next;
    if (thread != NULL) {
        unlink_from(&scheduler.ready, thread);
        enqueue_ready(thread);
    }
}

void scheduler_set_effective_priority(Thread *thread, uint8_t priority) {
    thread->effective_priority = priority;
    if (thread->state == THREAD_READY) {
        unlink_from(&scheduler.ready, thread);
        enqueue_ready(thread);
        reconsider();
    }
}

static void note_user_thread(Thread *thread, void *found) {
    if (thread != vm.thread && !thread->is_daemon)
        *(bool *)found = true;
}

bool scheduler_has_other_user_thread(void) {
    bool found = false;
    scheduler_each_thread(note_user_thread, &found);
    return found;
}

void scheduler_end_thread(void) {
    Thread *thread = vm.thread;
    unlink_from(&scheduler.ready, thread);
    thread->state = THREAD_ENDED;
    thread->next = NULL;
    thread->stack = NULL;
    scheduler_wake_all(THREAD_OUTLIVING, NULL);
    pending_request(PENDING_SWITCH);
}

void scheduler_each_thread(void (*action)(Thread *thread, void *context), void *context) {
    for (Thread *thread = scheduler.ready; thread != NULL; thread = thread->next)
        action(thread, context);
    for (Thread *thread = scheduler.waiting; thread != NULL; thread = thread->next)
        action(thread, context);
}

static void deliver(uint32_t signals) {
    bool is_alarm = signals & HAL_SIGNAL_ALARM;
    int64_t now = is_alarm ? hal_clock_nanos() : 0;
    int64_t earliest = WAIT_FOREVER;
    for (Thread **link = &scheduler.waiting, *thread; (thread = *link) != NULL;) {
        if ((thread->state == THREAD_SUSPENDED && thread->signals & signals) ||
            (is_alarm && thread->deadline <= now)) {
            object_store(link, thread->next);
            make_ready(thread);
        } else {
            earliest = is_alarm && thread->deadline < earliest ? thread->deadline : earliest;
            link = &thread->next;
        }
    }
    if (!is_alarm)
        return;
    if (scheduler.slice_end <= now) {
        scheduler.slice_end = WAIT_FOREVER;
        /* The slice's thread goes behind its equals even if a more urgent one has taken over. */
        scheduler_rotate(scheduler.slice_priority);
    }
    scheduler.alarm = WAIT_FOREVER;
    wake_by(earliest < scheduler.slice_end ? earliest : scheduler.slice_end);
}

static bool any_can_wake(void) {
    for (const Thread *thread = scheduler.waiting; thread != NULL; thread = thread->next)
        if (thread->deadline != WAIT_FOREVER || (thread->state == THREAD_SUSPENDED && thread->signals != 0))
            return true;
    return false;
}

void scheduler_run(void) {
    stack_save(vm.thread);
    for (;;) {
        uint32_t signals = vm.signals & HAL_SIGNAL_ANY ? hal_signals_take() : 0;
        if (signals != 0)
            deliver(signals);
        if (supervisor_poll != NULL && signals & (HAL_SIGNAL_ALARM | HAL_SIGNAL_CONSOLE))
            wake_by(supervisor_poll());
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
