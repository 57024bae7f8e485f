/*
 * Whether code of a class can run before that class's initialization has ended well, other than as a part of
 * it. That takes an object or a lambda of the class, or a subclass, which the initializer has made usable.
 */
#pragma once

#include "linker/link/items.h"

/* Judges every class by the code that the last round of reach.h found. */
void publication_judge(Link *link);

/* Whether the method, by running at all, shows that the class needs no check of its initialization. */
bool publication_implies_initialized(Link *link, const Method *method, const Class *class);
