/* A method's register code, decoded: where it jumps, what is bound to throw, and which slots are live. */
#pragma once

#include "vm/compile/graph/graph.h"
#include "vm/model/code/families.h"

enum {
    STEP_DOOMED = 1,    /* Every way from here ends in a throw. */
    STEP_COVERED = 2,   /* It has a handler. */
    STEP_UNLINKED = 4,  /* Its opcode is the one that it will have. */
    STEP_REVISITED = 8, /* A backward jump or an exception leads here. */
};

typedef struct {
    uint16_t first;
    uint16_t count;
} Slots;

enum { MOST_READS = 3 };

/* An instruction. A variant has its plain opcode, and signed operands have their sign. */
typedef struct Step {
    union {
        int32_t operands[MOST_OPERANDS];
        Operands as;
    };

    Slots reads[MOST_READS]; /* A call's arguments are the first. */
    Slots writes;
    struct Step *target;   /* Of a jump that is no switch. */
    struct Step *loop_end; /* If it is the target of backward jumps: the last that may belong to its loop. */
    struct Edge *pending;  /* For the builder: the ways here that it has yet to follow. */
    uint16_t offset;
    uint8_t opcode;
    uint8_t flags : 4;
    uint8_t depth : 4; /* In loops. */
} Step;

typedef struct {
    const Method *method;
    Step *steps;
    Step *end;
    uint32_t slot_count;
    uint32_t words; /* Of a set of slots. */
    uint32_t *live; /* A set for each step, once one has been asked for. */
    /* Without what is doomed. */
    uint32_t bytes;
    bool makes_calls;
    bool has_loop;
    bool has_handlers;
    bool recovers; /* Some handler is not doomed. */
} Flow;

enum { FLOW_LONGEST_CODE = UINT16_MAX };

void flow_read(Graph *graph, Flow *flow, const Method *method);

Step *flow_step_at(const Flow *flow, uint32_t offset);

/* Jump 0 is the default, and the cases count from 1. */
Step *flow_case(const Flow *flow, const Step *step, uint32_t which);

/* The slots that are live before the step, for its handlers too. */
const uint32_t *flow_slots_alive(Graph *graph, Flow *flow, const Step *step);

static inline const uint8_t *flow_instruction(const Flow *flow, const Step *step) {
    return (const uint8_t *)flow->method->code + step->offset;
}

static ALWAYS_INLINE bool set_has(const uint32_t *set, uint32_t member) {
    return set[member / 32] >> member % 32 & 1;
}

static ALWAYS_INLINE void set_add(uint32_t *set, uint32_t member) {
    set[member / 32] |= 1U << member % 32;
}

static ALWAYS_INLINE void set_remove(uint32_t *set, uint32_t member) {
    set[member / 32] &= ~(1U << member % 32);
}

static ALWAYS_INLINE bool step_falls_through(const Step *step) {
    return !(instruction_info[step->opcode].traits & ENDS_FLOW);
}
