/* A sealed program with one thread, which cannot tell whether it holds a lock, takes none. */
#pragma once

#include "linker/link/items.h"

/* Sets Link.skips_locks, once the methods that run allow it. */
void locks_judge(Link *link);

/* Turns the locking in a method's new code into the null checks that are all that shows of it. */
void locks_remove(const MethodItem *method);
