#include "vm/thread/monitor.h"

#include "vm/core/known.h"
#include "vm/memory/heap.h"
#include "vm/thread/scheduler.h"

Monitors monitors;

/* The link that holds the object's monitor, or the NULL at the list's end. */
static Monitor **find(const Object *object) {
    Monitor **link = &monitors.held;
    while (*link != NULL && (*link)->object != object)
        link = &(*link)->next;
    return link;
}

Thread *monitor_owner(const Object *object) {
    const Monitor *monitor = *find(object);
    return monitor != NULL ? monitor->owner : NULL;
}

void monitor_update_priority(Thread *thread) {
    while (thread != NULL) {
        uint8_t priority = thread->priority;
        for (const Thread *other = scheduler.waiting; other != NULL; other = other->next)
            if (other->state == THREAD_BLOCKED && other->effective_priority > priority &&
                monitor_owner(other->blocker) == thread)
                priority = other->effective_priority;
        if (priority == thread->effective_priority)
            return;
        scheduler_set_effective_priority(thread, priority);
        thread = thread->state == THREAD_BLOCKED ? monitor_owner(thread->blocker) : NULL;
    }
}

bool monitor_enter(Object *object, int32_t count) {
    Monitor *monitor = *find(object);
    if (monitor == NULL) {
        monitor = monitors.spare != NULL ? monitors.spare : (Monitor *)heap_new(known_classes[KNOWN_MONITOR]);
        if (monitor == NULL)
            return false;
        monitors.spare = monitor->next;
        object_store(&monitor->object, object);
        object_store(&monitor->owner, vm.thread);
        object_store(&monitor->next, monitors.held);
        monitors.held = monitor;
    } else if (monitor->owner != vm.thread) {
        monitor->is_contended = true;
        scheduler_suspend(THREAD_BLOCKED, object, WAIT_FOREVER);
        monitor_update_priority(monitor->owner);
        return pending_request(PENDING_SWITCH);
    }
    monitor->count += count;
    return true;
}

static void release(Monitor **link) {
    Monitor *monitor = *link;
    Thread *heir = monitor->is_contended ? scheduler_first_waiter(THREAD_BLOCKED, monitor->object) : NULL;
    monitor->count = 0;
    object_store(&monitor->owner, heir);
    if (heir != NULL) {
        scheduler_wake(heir);
        if (vm.thread->effective_priority != vm.thread->priority)
            monitor_update_priority(vm.thread);
        return;
    }
    object_store(link, monitor->next);
    monitor->object = NULL;
    monitor->is_contended = false;
    /* Two are kept for reuse, so that locking seldom allocates. */
    object_store(&monitor->next, monitors.spare);
    if (monitors.spare != NULL)
        monitors.spare->next = NULL;
    monitors.spare = monitor;
}

bool monitor_exit(const Object *object) {
    Monitor **link = find(object);
    if (*link == NULL || (*link)->owner != vm.thread)
        return false;
    if (--(*link)->count == 0)
        release(link);
    return true;
}

void monitor_wait(Object *object, int64_t deadline) {
    Monitor **link = find(object);
    vm.thread->lock_count = (*link)->count;
    vm.thread->is_notified = false;
    release(link);
    scheduler_suspend(THREAD_WAITING, object, deadline);
}

void monitor_notify(const Object *object, bool all) {
    for (Thread *thread; (thread = scheduler_first_waiter(THREAD_WAITING, object)) != NULL;) {
        thread->state = THREAD_BLOCKED;
        thread->deadline = WAIT_FOREVER;
        thread->is_notified = true;
        (*find(object))->is_contended = true;
        if (thread->effective_priority > vm.thread->effective_priority)
            monitor_update_priority(vm.thread);
        if (!all)
            return;
    }
}
