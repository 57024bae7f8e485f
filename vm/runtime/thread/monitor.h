/*
 * Monitors. One exists only while it is held or waited on, so objects pay nothing for locking and those in
 * flash can be locked too. A released monitor passes straight to the first blocked thread, and its owner
 * runs at the priority of the most urgent thread that it blocks. False means that an action is pending.
 */
#pragma once

#include "vm/runtime/thread/thread.h"

/* barebean.vm.Monitor */
typedef struct Monitor {
    Object header;
    Object *object;
    struct Monitor *below[2];
    Thread *owner;
    Thread *blocked;      /* The queue of those that want to enter. */
    Thread *waiting;      /* The queue of those that wait to be notified. */
    struct Monitor *next; /* In its owner's `contended` list while any thread is blocked, or in the spares. */
    int32_t count;        /* 0 if it has been passed to a thread that has not run since. */
    uint32_t absent; /* How many are in Object.wait. They keep it, so that coming back needs no memory. */
} Monitor;

typedef struct {
    Monitor *root; /* Of a tree, where each lies on the path that the bits of its object's address spell. */
    Monitor *spare;
    void (*block)(Thread *thread, Monitor *monitor);
    void (*pass_on)(Monitor *monitor);
} Monitors;

extern Monitors monitors;

/* Call this before a second thread starts. A program that starts none leaves out the code for contention. */
void monitor_allow_contention(void);

bool monitor_enter(Object *object);

/* False, with nothing pending, if the running thread is not the owner. */
bool monitor_exit(const Object *object);

/* NULL if the object has none. */
Monitor *monitor_of(const Object *object);

/* NULL if nobody holds it. */
static inline Thread *monitor_owner(const Object *object) {
    const Monitor *monitor = monitor_of(object);
    return monitor != NULL ? monitor->owner : NULL;
}

/* Releases it wholly and suspends its owner, unless that is interrupted. monitor_reenter must follow. */
void monitor_wait(Monitor *monitor, int64_t deadline);
bool monitor_reenter(const Object *object);

/* The running thread must own it. */
void monitor_notify(Monitor *monitor, bool all);

/* Ends the wait of every thread that waits on the object, without a notification and without its lock. */
void monitor_wake_waiters(const Object *object);

/* The collector calls this once objects have moved. */
void monitor_follow_moves(void);

/* Works out the thread's effective priority again, and passes a change on to whoever blocks it. */
void monitor_update_priority(Thread *thread);
