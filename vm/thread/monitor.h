/*
 * Monitors. Only one that is held exists, on a short list, so objects pay nothing for locking and those in
 * flash can be locked too. A released monitor passes straight to the first blocked thread, and its owner
 * runs at the priority of the most urgent thread that it blocks. False means that an action is pending.
 */
#pragma once

#include "vm/thread/thread.h"

/* barebean.vm.Monitor */
typedef struct Monitor {
    Object header;
    Object *object;
    Thread *owner;
    struct Monitor *next;
    int32_t count; /* 0 if it has been passed to a thread that has not run since. */
    bool is_contended;
} Monitor;

typedef struct {
    Monitor *held;
    Monitor *spare;
} Monitors;

extern Monitors monitors;

/* Locks `count` times over. */
bool monitor_enter(Object *object, int32_t count);

/* False, with nothing pending, if the running thread is not the owner. */
bool monitor_exit(const Object *object);

/* NULL if nobody holds it. */
Thread *monitor_owner(const Object *object);

/* Releases it wholly and suspends the thread, which must own it and later enter it `lock_count` times. */
void monitor_wait(Object *object, int64_t deadline);

/* The running thread must own it. */
void monitor_notify(const Object *object, bool all);

/* Works out the thread's effective priority again, and passes a change on to whoever blocks it. */
void monitor_update_priority(Thread *thread);
