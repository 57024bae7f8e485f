/* What the user wants compiled ahead of time. With none of it, nothing is. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    bool estimates;   /* A bare --aot: whatever may be hot. */
    Strings patterns; /* These methods are compiled whatever their heat. */
    Strings stacks;   /* The lines of --aot-profile, which say what is hot in place of the estimate. */
    uint32_t budget;  /* For the estimate: about the most bytes that it may spend, or 0 for no limit. */
} AotRequest;

static inline bool aot_is_requested(const AotRequest *request) {
    return request->estimates || request->patterns.count != 0 || request->stacks.count != 0;
}

/* Whether it is meant to leave nothing that a compiler on the chip could gain from. */
static inline bool aot_covers_all(const AotRequest *request) {
    return (request->estimates && request->stacks.count == 0) || strings_contain(&request->patterns, "**");
}
