/*
 * Gives fields of `this` slots of their own, so that their values stay in registers and have facts like any
 * local's. Such a slot's home is the field, not the frame. A call, or a store at its offset, "defines" it.
 * Even a volatile field is safe so, because other threads run only during a call or after an exit.
 */
#include "vm/compile/graph.h"
#include "vm/model/code/code.h"

enum { FARTHEST_FIELD = UINT8_MAX * WORD_SIZE };

static bool reads_own_field(const Node *node) {
    return node->opcode == OP_GET_WORD && node->as.field.object == 0 &&
           node->as.field.offset <= FARTHEST_FIELD && !(node->flags & NODE_EXITS);
}

static bool may_change(const Node *node, int32_t offset) {
    return node->flags & NODE_CALLS || ((node->opcode == OP_PUT_WORD || node->opcode == OP_PUT_REFERENCE) &&
                                        node->as.field.offset == offset);
}

/* Whether a field's slot may take the place of one of the node's sources. */
static bool takes_any_slot(const Node *node) {
    switch (node->opcode) {
    case ANY_OF(OPS_COPY):
    case OP_SKIP:
    case ANY_OF(OPS_INT_ARITHMETIC):
    case ANY_OF(OPS_NARROWING):
    case ANY_OF(OPS_ZERO_BRANCH):
    case ANY_OF(OPS_INT_BRANCH):
    case OP_ARRAY_LENGTH:
    case ANY_OF(OPS_ELEMENT):
    case ANY_OF(OPS_FIELD):
    case OP_CHECK_CAST:
    case OP_INSTANCE_OF:
    case OP_NULL_CHECK:
    case ANY_OF(OPS_STRING):
    case ANY_OF(OPS_INT_INTRINSIC):
    case OP_PEEK:
    case OP_POKE:
        return true;
    default:
        return false;
    }
}

/* The last node to need the value read, if the way there is straight and the field's slot can stand in. */
static Node *last_user(Node *read) {
    SlotSet value = read->defines;
    for (Node *node = read + 1; (node->live & value) != 0; node++) {
        if (node->flags & (NODE_TARGET | NODE_EXITS | NODE_CALLS) ||
            node->stand_ins[STAND_INS - 1].field != 0 ||
            ((node->uses & value) != 0 && !takes_any_slot(node)) ||
            (node[(node->flags & NODE_ENTERS) != 0].activation->kept & value) != 0 || node_is_switch(node) ||
            (node->target != NULL && (node->target->live & value) != 0))
            return NULL;
        if ((node->live_after & ~node->defines & value) == 0)
            return node;
        if (may_change(node, read->as.field.offset))
            return NULL;
    }
    return NULL;
}

/* 0 if there is no room for another. */
static uint32_t slot_of(Graph *graph, int32_t offset) {
    uint32_t slot = graph->first_field;
    while (slot < graph->slot_count && graph->field_words[slot - graph->first_field] != offset / WORD_SIZE)
        slot++;
    if (slot < graph->slot_count)
        return slot;
    if (slot == COMPILED_MAX_SLOTS || slot == graph->first_field + COMPILED_MAX_FIELDS)
        return 0;
    graph->field_words[slot - graph->first_field] = (uint8_t)(offset / WORD_SIZE);
    graph->fields |= slot_bit(slot);
    return graph->slot_count++;
}

static void replace_read(Node *read, const Node *last, uint32_t field) {
    int32_t value = read->as.field.value;
    for (Node *node = read + 1; node <= last; node++) {
        StandIn *free = node->stand_ins;
        while (free->field != 0)
            free++;
        *free = (StandIn){(uint8_t)value, (uint8_t)field};
        if ((node->uses & read->defines) != 0)
            aliases_redirect(node, value, (int32_t)field);
    }
    read->opcode = OP_SKIP;
    read->defines = 0;
}

/* Handlers are left out, because what they need is live without any node's using it. */
static bool is_worthwhile(const Graph *graph) {
    uint32_t reads = 0;
    bool loops = false;
    for (const Node *node = graph->nodes; node < graph->end; node++) {
        if (node->defines & 1)
            return false;
        loops |= (node->flags & NODE_LOOP) != 0;
        reads += reads_own_field(node) ? 1U + loops : 0;
    }
    return reads > 1;
}

bool fields_find(Graph *graph) {
    const Method *method = graph->nodes->activation->method;
    if (method->access & ACCESS_STATIC || code_handlers(method->code).remaining > 0 || !is_worthwhile(graph))
        return false;
    for (Node *node = graph->nodes; node < graph->end; node++) {
        const Node *last = reads_own_field(node) ? last_user(node) : NULL;
        uint32_t field = last != NULL ? slot_of(graph, node->as.field.offset) : 0;
        if (field != 0)
            replace_read(node, last, field);
    }
    if (graph->fields == 0)
        return false;
    for (Node *node = graph->nodes; node < graph->end; node++) {
        bool may_store = node->flags & NODE_CALLS || opcode_in(node->opcode, OPS_WHOLE_WORD_PUT);
        for (uint32_t slot = graph->first_field; may_store && slot < graph->slot_count; slot++)
            if (may_change(node, graph_field_offset(graph, slot)))
                node->defines |= slot_bit(slot);
        node->live = node->stand_ins[0].field != 0; /* `this`, to load the field from. */
    }
    return true;
}
