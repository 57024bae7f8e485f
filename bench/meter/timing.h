/*
 * What a Thumb-2 instruction costs on a Cortex-M3 or M4F whose memory has no wait states, after the timing
 * tables of their technical reference manuals. docs/performance.md lists the assumptions.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { CORE_M3, CORE_M4F } Core;

typedef struct {
    uint8_t size;      /* In bytes. */
    uint8_t cycles;    /* On its own, and if it does not branch. */
    uint8_t refill;    /* What a branch adds when it is taken. 0 if it is no branch. */
    uint8_t it_length; /* Of an IT, the instructions that it makes conditional. */
    bool accesses_memory;
    bool leads;             /* A single load, whose data phase the next one's address phase can share. */
    bool follows;           /* A single load or store, which can be that next one. */
    uint16_t loaded;        /* The register that a leader loads, as a bit. */
    uint16_t computed;      /* The registers that data processing writes. */
    uint16_t address_from;  /* The registers that a load's or a store's address comes from. */
    uint32_t float_result;  /* The register that float arithmetic writes, as a bit. */
    uint32_t float_sources; /* The float registers that it reads. */
} Timing;

/* `second` is ignored if the instruction has one halfword. */
Timing timing_decode(Core core, uint16_t first, uint16_t second);

/* The cycles of an instruction that comes straight after `previous`, with no branch between. */
static inline unsigned timing_after(const Timing *previous, const Timing *timing) {
    if (previous->leads && timing->follows && !(previous->loaded & timing->address_from)) {
        return 1;
    }
    if (timing->it_length > 0 && previous->size == 2) {
        return 0;
    }
    bool stalls =
        (previous->computed & timing->address_from) | (previous->float_result & timing->float_sources);
    return timing->cycles + stalls;
}

/* The cycles that are lost when the core goes from `from` to a `target` that does not come next. */
static inline unsigned timing_of_jump(const Timing *from, const Timing *target, uint32_t target_address) {
    enum { EXCEPTION_ENTRY = 12, LONGEST_REFILL = 3 };

    if (from->refill == 0) {
        return EXCEPTION_ENTRY;
    }
    bool needs_two_fetches = target->size == 4 && target_address % 4 != 0;
    return from->refill + (needs_two_fetches && from->refill < LONGEST_REFILL);
}
