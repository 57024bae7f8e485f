/*
 * The compiler's view of a method: its instructions in a row, with small callees inlined, and what is live at
 * each. An inlined method uses the very slots that its frame would have, so an exit from it only has to push
 * the call record that was saved.
 */
#pragma once

#include "vm/compile/compile.h"
#include "vm/model/code/families.h"

typedef uint64_t SlotSet;

static inline __attribute__((always_inline)) SlotSet slot_bit(uint32_t slot) {
    return slot < 32 ? (SlotSet)(1U << slot) : (SlotSet)(1U << (slot - 32)) << 32;
}

static inline bool slots_have(SlotSet slots, uint32_t slot) {
    return (uint32_t)(slot < 32 ? slots : slots >> 32) >> (slot & 31) & 1;
}

/* Removes and returns the lowest. */
static inline uint32_t slots_take(SlotSet *slots) {
    uint32_t low = (uint32_t)*slots;
    uint32_t slot =
        low != 0 ? (uint32_t)__builtin_ctz(low) : 32 + (uint32_t)__builtin_ctz((uint32_t)(*slots >> 32));
    *slots &= *slots - 1;
    return slot;
}

enum { MAX_ALIASES = 4 };

/* The compiled method, or one inlined into it. */
typedef struct Activation {
    const struct Activation *caller;
    const Method *method;
    uint32_t base;   /* Its first slot, in the outermost frame. */
    uint32_t resume; /* Where its caller goes on. */
    uint32_t depth;
    uint8_t
        aliases[MAX_ALIASES]; /* For each of its first slots that is in `aliased`, the slot that stands in. */
    SlotSet aliased;          /* Its own and its callers'. */
    SlotSet kept; /* What an exit needs: the stand-ins, and what the maps of the calls that led here name. */
} Activation;

enum {
    NODE_CONSTANT = 1, /* The last source is a constant, not a slot. */
    NODE_EXITS = 2,    /* It is left to the interpreter: it is rare, unlinked, or bound to end in a throw. */
    NODE_TARGET = 4,
    NODE_LOOP = 8, /* The target of a backward jump; `loop_end` is the last such jump. */
    NODE_CALLS = 16,
    NODE_DOOMED = 32,  /* Every way from here ends in a throw. */
    NODE_ENTERS = 64,  /* It was a call, and the next node is the callee's first. */
    NODE_RESULT = 128, /* It stores an inlined method's result. */
    NODE_FAR = 256,    /* A short branch did not reach its target. */
    NODE_GUARD = 512,  /* An INSTANCE_OF that jumps unless the class is exactly that, and defines nothing. */
    NODE_FALLBACK = 1024, /* The real call, for receivers that no guard lets through. */
};

/* The interpreter would have the value of the `field` slot in this one. An unused entry is zero. */
typedef struct {
    uint8_t slot;
    uint8_t field;
} StandIn;

enum { STAND_INS = 3 };

/*
 * Only the plain forms of instructions appear: ADD for ADD_BYTE, IF_EQ for IF_ZERO, CONST for all constants,
 * one MOVE for each word, an ADD and an IF for a STEP. Operands have the shape of the node's opcode, with
 * slots counted in the outermost frame, except that a JUMP has a branch's.
 */
typedef struct Node {
    SlotSet uses;
    SlotSet defines;
    SlotSet live; /* Before it: for the code, for the interpreter after an exit, and for the collector. */
    SlotSet live_after; /* On any way out. */

    union {
        int32_t operands[MOST_OPERANDS];
        Operands as;

        /* A call has these too, and so has a NEW_MULTI_ARRAY. */
        struct {
            int32_t call_operands[OPERAND_INDEX(call.arguments) + 1];
            int32_t argument_slots;
            int32_t result_slots;
        };
    };

    Activation *activation;
    struct Node *target;   /* Of a jump. */
    struct Node *loop_end; /* With NODE_LOOP. */
    struct Machine *state; /* With NODE_TARGET, once a way here has been compiled. */
    uint32_t position;     /* In the machine code. */
    uint16_t offset;       /* Of its instruction in its activation's register code. */
    uint16_t flags;
    uint8_t opcode;
    uint8_t doubts; /* With NODE_LOOP: how often the facts assumed here were refuted. */
    StandIn stand_ins[STAND_INS];
} Node;

typedef struct {
    Node *nodes;
    Node *end;
    Node *last_loop_end;
    Node **by_offset; /* For the outermost method's instructions. */
    uint32_t slot_count;
    uint32_t stack_slots;
    uint32_t first_field; /* The slots from here on are the `fields` of `this`. */
    SlotSet fields;
    uint8_t field_words[COMPILED_MAX_FIELDS];
    bool has_guards;
    bool may_recurse; /* Every cycle of calls has a method with this set, which polls. */
} Graph;

/* In scratch memory. False if there is no room, or the method has too many slots. */
bool graph_build(Graph *graph, const Method *method, const CompileOptions *options);

/* Marks loops and doomed paths, and works out what is live. */
void graph_analyze(Graph *graph);

/* inlining.c. A receiver that passes a guard needs no cast, so that moves to where the guards have failed. */
void inlining_move_casts(const Graph *graph);

/* aliases.c */
void aliases_find(const Graph *graph);
void aliases_redirect(Node *node, int32_t from, int32_t to);

/* fields.c. It needs what is live, and if it returns true, that must be worked out again. */
bool fields_find(Graph *graph);

static inline int32_t graph_field_offset(const Graph *graph, uint32_t slot) {
    return graph->field_words[slot - graph->first_field] * WORD_SIZE;
}

static inline const uint8_t *node_instruction(const Node *node) {
    return (const uint8_t *)node->activation->method->code + node->offset;
}

static inline bool node_falls_through(const Node *node) {
    return !(instruction_info[node->opcode].traits & ENDS_FLOW);
}

static inline bool node_accesses_element(const Node *node) {
    return opcode_in(node->opcode, OPS_ELEMENT);
}

static inline bool node_is_switch(const Node *node) {
    return opcode_in(node->opcode, OPS_SWITCH);
}

/* A switch's default comes first. Switches are never inlined. */
uint32_t node_target_count(const Node *node);
Node *node_target(const Graph *graph, const Node *node, uint32_t which);

SlotSet graph_map_slots(const uint8_t *map, uint32_t base);
