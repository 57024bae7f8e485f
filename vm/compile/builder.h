/* What graph.c, which decodes, shares with inlining.c. */
#pragma once

#include "vm/compile/graph.h"
#include "vm/model/code/code.h"

typedef struct {
    Graph *graph;
    const CompileOptions *options;
    uint32_t spare_nodes; /* Beyond those that the methods being decoded may still need. */
    const Class *made;    /* By the last NEW so far, or NULL. */
    uint32_t hot_start;   /* The outermost method's calls are inlined between these offsets. */
    uint32_t hot_end;
} Builder;

typedef struct {
    uint32_t nodes;       /* At most. */
    uint32_t bytes;       /* This and `has_calls` leave out the straight runs that end in a throw. */
    uint32_t loops_start; /* The offsets between which its loops lie, or an empty range. */
    uint32_t loops_end;
    bool has_calls;
    bool has_loop_or_switch;
} Shape;

Shape graph_measure(const uint8_t *code);

/* Decodes a method. False if scratch memory ran out. */
bool graph_append_activation(Builder *builder, Activation *activation);

/* Inlines the newest node's callee, if that is worthwhile. False if scratch memory ran out. */
bool inlining_try(Builder *builder, Node *call, const Method *callee, SlotSet references);

/* A further node for the same instruction as `model`. */
static inline Node *graph_append(Builder *builder, const Node *model) {
    Node *node = builder->graph->end++;
    node->activation = model->activation;
    node->offset = model->offset;
    return node;
}

static inline SlotSet slot_run(uint32_t first, uint32_t count) {
    return count == 0 ? 0 : count == 1 ? slot_bit(first) : ((slot_bit(count - 1) << 1) - 1) << first;
}

static inline uint32_t used_slots(const Method *method) {
    return (uint32_t)method->frame_slots - CALL_RECORD_SLOTS;
}
