/*
 * Lets an inlined method read its caller's slots in place of copies of them. The copies then are dead, and
 * what is learned of an argument is known of the caller's value too. Only an exit has to make them.
 */
#include "vm/compile/graph.h"

/* A branch or an operation with NODE_CONSTANT has a number where its format promises the last slot. */
static bool is_slot_source(const Node *node, const char *format, uint32_t index) {
    bool is_last = strchr(format + index + 1, 's') == NULL;
    return format[index] == 's' && !(is_last && node->flags & NODE_CONSTANT && node->target != NULL) &&
           !(is_last && node->flags & NODE_CONSTANT && opcode_in(node->opcode, OPS_INT_OPERATION));
}

void aliases_redirect(Node *node, int32_t from, int32_t to) {
    const char *format = instruction_info[node->opcode].format;
    for (uint32_t i = 0; format[i] != '\0'; i++)
        if (node->operands[i] == from && is_slot_source(node, format, i))
            node->operands[i] = to;
    node->uses = (node->uses & ~slot_bit((uint32_t)from)) | slot_bit((uint32_t)to);
}

/* The slots that must be the inlined method's own: those that it writes, or reads as half of a pair. */
static SlotSet own_slots(const Node *first, const Node *end) {
    SlotSet own = 0;
    for (const Node *node = first; node < end; node++) {
        if (node->flags & NODE_EXITS)
            continue;
        if (node->flags & NODE_CALLS)
            return ~(SlotSet)0;
        if (!(node->flags & NODE_RESULT && node->activation == first->activation))
            own |= node->defines;
        if (strchr(instruction_info[node->opcode].format, 'S') != NULL)
            own |= node->uses;
        if (node->flags & NODE_ENTERS)
            own |= ~(slot_bit(node[1].activation->base) - 1);
    }
    return own;
}

/* Looks back over the copies that set up the arguments. `written` is what the later ones assign. */
static void alias_arguments(const Graph *graph, Node *call) {
    Activation *activation = call[1].activation;
    Node *end = call + 1;
    while (end < graph->end && end->activation->depth >= activation->depth)
        end++;
    SlotSet changed = own_slots(call + 1, end);
    SlotSet written = 0;
    for (const Node *move = call - 1;
         move >= graph->nodes && !(move[1].flags & NODE_TARGET) && move->activation == call->activation &&
         opcode_in(move->opcode, OPS_COPY);
         written |= move--->defines) {
        uint32_t argument = (uint32_t)move->as.unary.result - activation->base;
        uint32_t source = (uint32_t)move->as.unary.source;
        if (move->opcode != OP_MOVE || argument >= MAX_ALIASES || source >= activation->base ||
            ((changed | written) & move->defines) != 0 || slots_have(written, source))
            continue;
        activation->aliases[argument] = (uint8_t)source;
        activation->aliased |= move->defines;
        activation->kept |= slot_bit(source);
        for (Node *node = call; node < end; node++)
            if ((node->uses & move->defines) != 0)
                aliases_redirect(node, move->as.unary.result, move->as.unary.source);
    }
}

void aliases_find(const Graph *graph) {
    for (Node *node = graph->nodes; node < graph->end; node++) {
        if (!(node->flags & NODE_ENTERS))
            continue;
        Activation *activation = node[1].activation;
        activation->aliased = node->activation->aliased;
        activation->kept = (activation->kept & ~activation->aliased) | node->activation->kept;
        if (!(node->flags & NODE_EXITS))
            alias_arguments(graph, node);
    }
}
