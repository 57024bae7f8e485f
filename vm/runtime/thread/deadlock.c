#include "vm/runtime/core/log.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"
#include "vm/runtime/thread/trace.h"

static void print_name(const Thread *thread) {
    if (thread->name != NULL)
        log_print(HAL_STDERR, "%S", thread->name);
    else
        log_print(HAL_STDERR, thread->id == 0 ? "main" : "Thread-%d", thread->id / 2 - 1);
}

static void print_thread(Thread *thread, void *unused) {
    (void)unused;
    const Object *blocker = thread->blocker;
    if (blocker == SCHEDULER_LAST_END)
        return;
    log_print(HAL_STDERR, "\"");
    print_name(thread);
    if (blocker == NULL)
        log_print(HAL_STDERR, "\" is parked");
    else
        log_print(HAL_STDERR, "\" waits %s a %c", thread->state == THREAD_BLOCKED ? "to lock" : "on",
                  object_class(thread->state == THREAD_SUSPENDED ? blocker : thread->monitor->object));
    if (thread->state == THREAD_BLOCKED) {
        log_print(HAL_STDERR, " held by \"");
        print_name(thread->monitor->owner);
        log_print(HAL_STDERR, "\"");
    }
    log_print(HAL_STDERR, "\n");
    stack_load(thread);
    trace_print();
}

_Noreturn void deadlock_report(void) {
    log_print(HAL_STDERR, "Deadlock: every thread waits\n");
    scheduler_each_thread(print_thread, NULL);
    hal_exit(1);
}
