#include "vm/runtime/thread/monitor.h"

#include "vm/model/known.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/queue.h"
#include "vm/runtime/thread/scheduler.h"

Monitors monitors;

/* The link that holds the object's monitor, or the NULL where it would go. */
static Monitor **find(const Object *object) {
    Monitor **link = &monitors.root;
    for (uintptr_t path = (uintptr_t)object / WORD_SIZE; *link != NULL && (*link)->object != object;
         path >>= 1)
        link = &(*link)->below[path & 1];
    return link;
}

void monitor_follow_moves(void) {
    Monitor *rest = monitors.root;
    monitors.root = NULL;
    while (rest != NULL) {
        /* Turning the old tree to the right takes it apart without a stack. */
        Monitor *top = rest, *left = top->below[0];
        if (left != NULL) {
            top->below[0] = left->below[1];
            left->below[1] = top;
            rest = left;
        } else {
            rest = top->below[1];
            top->below[1] = NULL;
            *find(top->object) = top;
        }
    }
}

Monitor *monitor_of(const Object *object) {
    return *find(object);
}

void monitor_update_priority(Thread *thread) {
    for (;;) {
        uint8_t priority = thread->priority;
        for (const Monitor *held = thread->contended; held != NULL; held = held->next)
            if (held->blocked->effective_priority > priority)
                priority = held->blocked->effective_priority;
        if (priority == thread->effective_priority)
            return;
        scheduler_set_effective_priority(thread, priority);
        if (thread->state != THREAD_BLOCKED)
            return;
        thread = thread->monitor->owner;
    }
}

static void note_contended(Monitor *monitor) {
    object_store(&monitor->next, monitor->owner->contended);
    object_store(&monitor->owner->contended, monitor);
}

static void block(Thread *thread, Monitor *monitor) {
    if (monitor->blocked == NULL)
        note_contended(monitor);
    scheduler_hold(thread, THREAD_BLOCKED, &monitor->header, WAIT_FOREVER);
    if (thread->effective_priority > monitor->owner->effective_priority)
        monitor_update_priority(monitor->owner);
}

static bool acquire(Monitor *monitor, int32_t count) {
    if (monitor->owner != NULL && monitor->owner != vm.thread) {
        monitors.block(vm.thread, monitor);
        return pending_request(PENDING_SWITCH);
    }
    object_store(&monitor->owner, vm.thread);
    monitor->count += count;
    return true;
}

bool monitor_enter(Object *object) {
    Monitor **link = find(object), *monitor = *link;
    if (monitor == NULL) {
        monitor = monitors.spare != NULL ? monitors.spare : (Monitor *)heap_new(known_classes[KNOWN_MONITOR]);
        if (monitor == NULL)
            return false;
        monitors.spare = monitor->next;
        object_store(&monitor->object, object);
        object_store(link, monitor);
    }
    return acquire(monitor, 1);
}

static void pass_on(Monitor *monitor) {
    Monitor **link = &vm.thread->contended;
    while (*link != monitor)
        link = &(*link)->next;
    object_store(link, monitor->next);
    object_store(&monitor->owner, monitor->blocked);
    scheduler_wake(monitor->blocked);
    if (monitor->blocked != NULL)
        note_contended(monitor);
    if (vm.thread->effective_priority != vm.thread->priority)
        monitor_update_priority(vm.thread);
}

void monitor_allow_contention(void) {
    monitors.block = block;
    monitors.pass_on = pass_on;
}

/* Any leaf below the monitor may take its place, since the way there is the start of the leaf's path. */
static void discard(Monitor **link) {
    Monitor *monitor = *link, *leaf = monitor, **leaf_link = link;
    while (leaf->below[0] != leaf->below[1]) {
        leaf_link = &leaf->below[leaf->below[0] == NULL];
        leaf = *leaf_link;
    }
    *leaf_link = NULL;
    if (leaf != monitor) {
        object_store(&leaf->below[0], monitor->below[0]);
        object_store(&leaf->below[1], monitor->below[1]);
        monitor->below[0] = monitor->below[1] = NULL;
        object_store(link, leaf);
    }
    monitor->object = NULL;
    /* Two are kept for reuse, so that locking seldom allocates. */
    object_store(&monitor->next, monitors.spare);
    if (monitors.spare != NULL)
        monitors.spare->next = NULL;
    monitors.spare = monitor;
}

bool monitor_exit(const Object *object) {
    Monitor **link = find(object), *monitor = *link;
    if (monitor == NULL || monitor->owner != vm.thread)
        return false;
    if (--monitor->count > 0)
        return true;
    monitor->owner = NULL;
    if (monitor->blocked != NULL)
        monitors.pass_on(monitor);
    else if (monitor->absent == 0)
        discard(link);
    return true;
}

void monitor_wait(Monitor *monitor, int64_t deadline) {
    Thread *thread = vm.thread;
    thread->lock_count = monitor->count;
    thread->is_notified = false;
    monitor->absent++;
    monitor->count = 0;
    if (thread->is_interrupted)
        return;
    monitor->owner = NULL;
    scheduler_hold(thread, THREAD_WAITING, &monitor->header, deadline);
    if (monitor->blocked != NULL)
        monitors.pass_on(monitor);
    pending_request(PENDING_SWITCH_AFTER);
}

bool monitor_reenter(const Object *object) {
    Monitor *monitor = *find(object);
    if (!acquire(monitor, vm.thread->lock_count))
        return false;
    monitor->absent--;
    return true;
}

void monitor_notify(Monitor *monitor, bool all) {
    while (monitor->waiting != NULL) {
        monitor->waiting->is_notified = true;
        monitors.block(monitor->waiting, monitor);
        if (!all)
            return;
    }
}

void monitor_wake_waiters(const Object *object) {
    const Monitor *monitor = *find(object);
    while (monitor != NULL && monitor->waiting != NULL)
        scheduler_wake(monitor->waiting);
}
