/* Finds loops, the paths that are bound to throw, and the slots that are live at each node. */
#include "vm/compile/graph.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"

static const uint8_t *root_code(const Graph *graph) {
    return graph->nodes->activation->method->code;
}

static void mark_targets(Graph *graph) {
    for (Node *node = graph->nodes; node < graph->end; node++) {
        if (node->target == NULL && !node_is_switch(node))
            continue;
        for (uint32_t i = node_target_count(node); i-- > 0;) {
            Node *target = node_target(graph, node, i);
            target->flags |= NODE_TARGET;
            if (target <= node) {
                target->flags |= NODE_LOOP;
                graph->last_loop_end = target->loop_end = node;
            }
        }
    }
}

/* A node that is the second of its instruction is doomed only if the first is, so no exit starts there. */
static void mark_doomed(Graph *graph) {
    uint32_t root = linkage_encode(graph->nodes->activation->method);
    for (Node *node = graph->end; node-- > graph->nodes;) {
        bool is_doomed = node_falls_through(node) ? node[1].flags & NODE_DOOMED : node->target != NULL;
        if (node->target != NULL)
            is_doomed &= node->target > node && node->target->flags & NODE_DOOMED;
        if (is_doomed || node->opcode == OP_THROW || node->opcode == OP_FAIL)
            node->flags |= NODE_DOOMED | NODE_EXITS;
        if ((node->flags & (NODE_CALLS | NODE_EXITS)) == NODE_CALLS && node->opcode != OP_INVOKE_NATIVE) {
            /* A cycle of bound calls cannot lead only to higher addresses, so one of its methods finds this.
             */
            graph->may_recurse |=
                !opcode_in(node->opcode, OPS_BOUND_CALL) || (uint32_t)node->as.call.method <= root;
            uint32_t room = (uint32_t)node->as.call.arguments +
                            CALL_RECORD_SLOTS * (node->activation->depth + 1) + COMPILED_LEAF_SLOTS;
            graph->stack_slots = room > graph->stack_slots ? room : graph->stack_slots;
        }
    }
}

/* The collector trusts the maps, so what they name must be stored at an exit even if nothing reads it again.
 */
static void add_mapped_references(Graph *graph) {
    SiteCursor sites = code_sites(root_code(graph));
    for (Node *node = graph->nodes; node < graph->end; node++) {
        if (node->flags & NODE_LOOP)
            node->live |= graph_map_slots(code_site_from(&sites, node->offset).map, 0);
        if (instruction_info[node->opcode].traits & THROWS || node->flags & NODE_EXITS)
            node->live |= node->activation->kept;
    }
    HandlerCursor handlers = code_handlers(root_code(graph));
    for (Handler handler; code_next_handler(&handlers, &handler);)
        graph->by_offset[handler.target]->live |= graph_map_slots(handler.map, 0);
}

/* Gives each node that may throw what its handlers need. Returns whether that added anything. */
static bool add_handlers(Graph *graph) {
    bool grew = false;
    HandlerCursor handlers = code_handlers(root_code(graph));
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        SlotSet needed = graph->by_offset[handler.target]->live & ~slot_bit(handlers.exception_slot);
        for (Node *node = graph->by_offset[handler.start]; node < graph->by_offset[handler.end]; node++) {
            if (instruction_info[node->opcode].traits & THROWS) {
                grew |= (needed & ~node->live) != 0;
                node->live |= needed;
            }
        }
    }
    return grew;
}

/* Returns whether another sweep is needed, because a backward jump's target has gained a slot. */
static bool sweep(Graph *graph, SlotSet all, Node *end) {
    bool grew = false;
    for (Node *node = end; node-- > graph->nodes;) {
        SlotSet after = node_falls_through(node) ? node[1].live : 0;
        if (node->target != NULL)
            after |= node->target->live;
        for (uint32_t i = node_is_switch(node) ? node_target_count(node) : 0; i-- > 0;)
            after |= node_target(graph, node, i)->live;
        SlotSet live = (node->live | node->uses | (after & ~node->defines)) & all;
        grew |= node->flags & NODE_LOOP && live != node->live;
        node->live_after = after;
        node->live = live;
    }
    return grew;
}

static void find_live(Graph *graph) {
    add_mapped_references(graph);
    SlotSet all = graph->slot_count == 0 ? 0 : (slot_bit(graph->slot_count - 1) << 1) - 1;
    /* What follows the last backward jump is settled in one sweep, unless a handler adds to it. */
    for (Node *end = graph->end; end != NULL;) {
        bool grew = sweep(graph, all, end);
        end = add_handlers(graph) ? graph->end : grew ? graph->last_loop_end + 1 : NULL;
    }
}

void graph_analyze(Graph *graph) {
    mark_targets(graph);
    mark_doomed(graph);
    if (graph->has_guards)
        inlining_move_casts(graph);
    aliases_find(graph);
    find_live(graph);
    graph->first_field = graph->slot_count;
    if (fields_find(graph))
        find_live(graph);
}
