/* barebean.vm.Threads, and the natives of java.lang.Thread. */
#include "hal/hal.h"
#include "natives.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/natives/console.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"
#include "vm/runtime/thread/trace.h"

/* Zero waits for ever. A time too long to add still counts as a time, so it is never taken for a deadlock. */
static int64_t deadline_after(int64_t nanos) {
    if (nanos == 0)
        return WAIT_FOREVER;
    int64_t now = hal_clock_nanos();
    return nanos < WAIT_FOREVER - now ? now + nanos : WAIT_FOREVER - 1;
}

/* Negative with an exception pending. */
int64_t native_barebean_vm_Threads_toNanos(int64_t millis, int32_t nanos) {
    enum { NANOS_PER_MILLI = 1000000 };

    if (millis >= 0 && (uint32_t)nanos < NANOS_PER_MILLI)
        return millis < INT64_MAX / NANOS_PER_MILLI ? millis * NANOS_PER_MILLI + nanos : INT64_MAX;
    pending_throw(KNOWN_ILLEGAL_ARGUMENT,
                  millis < 0 ? "timeout value is negative" : "nanosecond timeout value out of range");
    return -1;
}

static Monitor *require_lock(const Object *object) {
    Monitor *monitor = monitor_of(object);
    if (monitor != NULL && monitor->owner == vm.thread)
        return monitor;
    pending_throw(KNOWN_ILLEGAL_MONITOR_STATE, "current thread is not owner");
    return NULL;
}

void native_barebean_vm_Threads_startWaiting(Object *object, int64_t nanos) {
    Monitor *monitor = require_lock(object);
    if (monitor != NULL)
        monitor_wait(monitor, deadline_after(nanos));
}

bool native_barebean_vm_Threads_finishWaiting(Object *object) {
    return monitor_reenter(object) && vm.thread->is_notified;
}

void native_barebean_vm_Threads_signal(Object *object, bool all) {
    Monitor *monitor = require_lock(object);
    if (monitor != NULL)
        monitor_notify(monitor, all);
}

static void suspend(int64_t nanos) {
    scheduler_hold(vm.thread, THREAD_SLEEPING, NULL, deadline_after(nanos));
    pending_request(PENDING_SWITCH_AFTER);
}

void native_barebean_vm_Threads_park(int64_t nanos) {
    if (!vm.thread->has_permit && !vm.thread->is_interrupted && nanos >= 0) {
        vm.thread->is_parked = true;
        suspend(nanos);
    }
    vm.thread->has_permit = false;
}

void native_barebean_vm_Threads_disinherit(Object *object) {
    ((Thread *)object)->extras = NULL;
}

void native_barebean_vm_Threads_unpark(Object *object) {
    Thread *thread = (Thread *)object;
    if (thread != NULL && thread->is_parked)
        scheduler_wake(thread);
    else if (thread != NULL)
        thread->has_permit = true;
}

Object *native_java_lang_Thread_currentThread(void) {
    return &vm.thread->object;
}

bool native_java_lang_Thread_owns(Object *object) {
    return monitor_owner(object) == vm.thread;
}

void native_java_lang_Thread_yield(void) {
    scheduler_rotate(vm.thread->effective_priority);
    pending_request(PENDING_SWITCH_AFTER);
}

void native_java_lang_Thread_doze(int64_t millis, int32_t nanos) {
    int64_t time = native_barebean_vm_Threads_toNanos(millis, nanos);
    if (time >= 0 && !vm.thread->is_interrupted)
        suspend(time == 0 ? 1 : time);
}

bool native_java_lang_Thread_launch(Object *object) {
    Thread *thread = (Thread *)object;
    if (thread->state != THREAD_NEW || !stack_create(thread, known_methods[KNOWN_RUN_THREAD]))
        return false;
    console_sharer = console_share;
    monitor_allow_contention();
    thread->effective_priority = thread->priority;
    thread->is_outlived = !thread->is_daemon;
    scheduler.outlived += thread->is_outlived;
    scheduler_wake(thread);
    return true;
}

void native_java_lang_Thread_raiseInterrupt(Object *object) {
    Thread *thread = (Thread *)object;
    thread->is_interrupted = true;
    if (thread->state == THREAD_WAITING || thread->state == THREAD_SLEEPING ||
        thread->state == THREAD_SUSPENDED)
        scheduler_wake(thread);
}

void native_java_lang_Thread_priorityChanged(Object *thread) {
    monitor_update_priority((Thread *)thread);
}

bool native_java_lang_Thread_recordFrames(Object *object, Object *trace) {
    const Thread *thread = (Thread *)object;
    if (thread->stack == NULL || thread->has_ended)
        return false;
    stack_save(vm.thread);
    stack_load(thread);
    ((Throwable *)trace)->trace_classes = ((Throwable *)trace)->trace_sites = NULL;
    trace_fill((Throwable *)trace);
    stack_load(vm.thread);
    return true;
}

void native_java_lang_Thread_reportBriefly(Object *exception) {
    log_print(HAL_STDERR, "Uncaught %c\n", object_class(exception));
}

void native_java_lang_Thread_exit(void) {
    scheduler_end_thread();
}

void native_java_lang_Thread_outliveOthers(void) {
    if (scheduler.outlived > 0)
        scheduler_await(SCHEDULER_LAST_END);
}

/* Counts past the array's end, so that the caller learns how many there are. */
typedef struct {
    Array *threads;
    int32_t count;
} Listing;

static void list_thread(Thread *thread, void *context) {
    Listing *listing = context;
    if (thread->has_ended)
        return;
    if (listing->count < listing->threads->length)
        object_store(&listing->threads->data[listing->count], thread);
    listing->count++;
}

int32_t native_java_lang_Thread_list(Array *threads) {
    Listing listing = {threads, 0};
    scheduler_each_thread(list_thread, &listing);
    return listing.count;
}
