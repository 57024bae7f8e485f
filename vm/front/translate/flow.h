/*
 * A method's basic blocks, and which locals hold a live reference as each begins.
 *
 * A local is live as a reference if some path reaches an aload of it before any store. In verified code it
 * then holds a reference on every path, so the maps are exact with no knowledge of types.
 */
#pragma once

#include "vm/front/classfile/bytecodes.h"

enum {
    BLOCK_LOOP = 1,    /* A backward jump leads here, so threads may stop here. */
    BLOCK_REACHED = 2, /* The translator has seen a way here, and has set `depth` and the stack's bits. */
    BLOCK_LOADS_REFERENCE = 4,
};

typedef struct {
    uint16_t start;
    uint16_t last; /* Where its last instruction starts. */
    uint16_t depth;
    uint8_t flags;
    uint32_t offset; /* In the register code. */
} Block;

typedef struct {
    Bytecode code;
    /* One more follows the last, and starts at the code's end. */
    Block *blocks;
    uint32_t block_count;
    uint32_t jump_count; /* The targets that instructions name. */
    uint32_t local_count;
    /* For each block, its live locals and then the stack slots that hold references. */
    uint8_t *bits;
    uint32_t local_bytes;
    uint32_t stack_bytes;
    uint32_t work;
    bool goes_back; /* By a jump, or to a handler. */
    bool assigns_first_local;
} Flow;

/* A load, store or increment of a local. `type` counts int, long, float, double and reference from 0. */
typedef struct {
    uint32_t action : 8;
    uint32_t type : 8;
    uint32_t index : 16;
} LocalAccess;

enum { LOCAL_LOAD, LOCAL_STORE, LOCAL_INCREMENT };

enum { TYPE_INT, TYPE_LONG, TYPE_FLOAT, TYPE_DOUBLE, TYPE_REFERENCE };

static inline uint32_t flow_type_slots(uint32_t type) {
    return 1 + (type & 1);
}

LocalAccess flow_spelled_access(const uint8_t *instruction);

/* For an instruction with TRAIT_LOCAL. Most have their index in the opcode. */
inline LocalAccess flow_local_access(const uint8_t *instruction) {
    uint32_t load = instruction[0] - (uint32_t)BYTECODE_ILOAD_0;
    uint32_t store = instruction[0] - (uint32_t)BYTECODE_ISTORE_0;
    if (load <= BYTECODE_ALOAD_3 - BYTECODE_ILOAD_0)
        return (LocalAccess){LOCAL_LOAD, load / 4, load % 4};
    if (store <= BYTECODE_ASTORE_3 - BYTECODE_ISTORE_0)
        return (LocalAccess){LOCAL_STORE, store / 4, store % 4};
    return flow_spelled_access(instruction);
}

/* Fills everything but `code`, in scratch memory. False with an action pending. */
bool flow_analyze(Flow *flow, uint32_t argument_slots);

/*
 * Counts one sweep over the blocks, with so many more steps for each byte of code. False once a contrived
 * method has taken too many; the analysis is then incomplete, and every later call is false too.
 */
bool flow_spend(Flow *flow, uint32_t steps_per_byte);

Block *flow_block_at(const Flow *flow, uint32_t offset);

static inline uint8_t *flow_live(const Flow *flow, const Block *block) {
    return flow->bits + (uint32_t)(block - flow->blocks) * (flow->local_bytes + flow->stack_bytes);
}

static inline uint8_t *flow_stack_references(const Flow *flow, const Block *block) {
    return flow_live(flow, block) + flow->local_bytes;
}

/* The locals that the block's successors and its exception handlers need. */
void flow_live_after(const Flow *flow, const Block *block, uint8_t *live);

/* The target of handler `index` if it covers the block; otherwise NULL. */
Block *flow_handler(const Flow *flow, uint32_t index, const Block *block);

/*
 * If the block ends by jumping back to a short loop test, returns the test's block. The translator copies
 * the test there, so that each round of the loop takes one jump.
 */
const Block *flow_repeated_test(const Flow *flow, const Block *block);
