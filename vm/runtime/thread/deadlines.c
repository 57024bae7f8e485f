#include "vm/runtime/thread/deadlines.h"

/* An id's lowest bit says only whether the thread was given a name. */
static uint32_t path_of(const Thread *thread) {
    return (uint32_t)thread->id >> 1;
}

static void swap_children(Thread *one, Thread *other) {
    for (uint32_t side = 0; side < 2; side++) {
        Thread *child = one->below[side];
        object_store(&one->below[side], other->below[side]);
        object_store(&other->below[side], child);
    }
}

/* A thread that is displaced goes on down its own path, of which the way so far is the start. */
void deadlines_add(Thread **root, Thread *thread) {
    Thread **link = root;
    for (uint32_t bit = 1; *link != NULL; bit <<= 1) {
        Thread *above = *link;
        if (thread->deadline < above->deadline) {
            swap_children(thread, above);
            object_store(link, thread);
            thread = above;
        }
        link = &(*link)->below[(path_of(thread) & bit) != 0];
    }
    object_store(link, thread);
}

/* The thread sinks until it is a leaf. The child that rises stays on its own path. */
void deadlines_remove(Thread **root, Thread *thread) {
    Thread **link = root;
    for (uint32_t path = path_of(thread); *link != thread; path >>= 1)
        link = &(*link)->below[path & 1];
    for (;;) {
        const Thread *left = thread->below[0], *right = thread->below[1];
        bool side = left == NULL || (right != NULL && right->deadline < left->deadline);
        Thread *child = thread->below[side];
        object_store(link, child);
        if (child == NULL)
            return;
        swap_children(thread, child);
        link = &child->below[side];
    }
}

Thread *deadlines_next(Thread *root, const Thread *thread) {
    Thread *next = NULL;
    for (uint32_t path = path_of(thread); root != thread; root = root->below[path & 1], path >>= 1)
        if (!(path & 1) && root->below[1] != NULL)
            next = root->below[1];
    return thread->below[0] != NULL ? thread->below[0] : thread->below[1] != NULL ? thread->below[1] : next;
}
