/*
 * What a profile says of the program's methods. Each of its lines is a folded stack: `Class.method` for each
 * frame from the outermost, with semicolons between, then a space and a weight.
 */
#pragma once

#include "linker/link/aot_heat.h"

/* Runs count as if the profiled run had taken this many of the interpreter's instructions. */
enum { PROFILED_RUNS = 1 << 17 };

/* A lambda's class has no frames, so its time is its caller's. */
static inline bool profile_omits(const Method *method) {
    return method->owner->flags & CLASS_HIDDEN && method->owner->access & ACCESS_SYNTHETIC;
}

/* Negative unless the line is a folded stack. */
double profile_weight(const char *line);

/*
 * Sets each HeatedMethod's `measured`, and warms those that the estimate missed. The profile of another
 * program is fatal. One that is out of date gets a note, and false, since it cannot show all that is hot.
 */
bool profile_apply(Link *link);

/* With a profile: the calls that the method's samples, or its lack of any, allow. */
Heat profile_correct(Link *link, const HeatedMethod *method, Heat calls);
