/*
 * A queue of threads, by falling effective priority and then by arrival. It is a pointer to its first thread,
 * from which `next` leads through all. Among threads of one priority `previous` leads back, and from the
 * first of them to the last. So a change steps over at most ten groups, however many threads there are.
 */
#pragma once

#include "vm/runtime/thread/thread.h"

/* A thread is in one queue at most, and its effective priority must not change meanwhile. */
void queue_add(Thread **queue, Thread *thread);
void queue_remove(Thread **queue, Thread *thread);

/* The link to the first thread that has at most this priority, or the NULL at the queue's end. */
static inline Thread **queue_group(Thread **link, uint8_t priority) {
    while (*link != NULL && (*link)->effective_priority > priority)
        link = &(*link)->previous->next;
    return link;
}
