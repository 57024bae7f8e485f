#include "vm/runtime/thread/queue.h"

static bool is_peer(const Thread *other, const Thread *thread) {
    return other != NULL && other->effective_priority == thread->effective_priority;
}

void queue_add(Thread **queue, Thread *thread) {
    Thread **link = queue_group(queue, thread->effective_priority), *first = *link, *last = thread;
    if (is_peer(first, thread)) {
        last = first->previous;
        link = &last->next;
        object_store(&first->previous, thread);
    }
    object_store(&thread->previous, last);
    object_store(&thread->next, *link);
    object_store(link, thread);
}

void queue_remove(Thread **queue, Thread *thread) {
    Thread **link = *queue == thread ? queue : queue_group(queue, thread->effective_priority);
    Thread *first = *link, *next = thread->next, *previous = thread->previous;
    object_store(&(is_peer(next, thread) ? next : first)->previous, previous);
    object_store(thread == first ? link : &previous->next, next);
    thread->next = thread->previous = NULL;
}
