/*
 * The waiting threads, as a binary heap with the earliest deadline at its root. A thread lies somewhere on
 * the path that the bits of its id spell, lowest first. So it is found without a link to its parent, and the
 * tree is about as deep as the logarithm of its size, with no balancing.
 */
#pragma once

#include "vm/runtime/thread/thread.h"

/* The thread's deadline must not change while it is in the tree. */
void deadlines_add(Thread **root, Thread *thread);
void deadlines_remove(Thread **root, Thread *thread);

/* The thread after this one in a walk that starts at the root, or NULL. */
Thread *deadlines_next(Thread *root, const Thread *thread);
