/* Clearing instances of java.lang.ref.Reference, and handing them to their queues. */
#pragma once

#include "vm/model/class.h"

/* A root: the cleared references that wait for Java to queue them, linked through `discovered`. */
extern Reference *weak_cleared;

/* Once marking is done: each clears a reference whose referent is dead, or those of mark_reachable's list. */
void weak_clear(Reference *reference);
void weak_clear_dead(Reference *list);

/* At a collection's end. */
void weak_wake_queues(void);

/* Pops a reference that was cleared and has a queue, or returns NULL. */
Reference *weak_take_cleared(void);
