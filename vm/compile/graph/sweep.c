/* Removes the phis that choose nothing, and the nodes that nothing needs. */
#include "vm/compile/graph/graph.h"

static bool replace_if_trivial(Node *phi) {
    Node *only = NULL;
    for (uint32_t i = 0; i < phi->count; i++) {
        Node *input = node_input(phi, i);
        if (input != phi && only != NULL && input != only)
            return false;
        only = input != phi ? input : only;
    }
    graph_replace(phi, only);
    return true;
}

static void replace_trivial_phis(Graph *graph) {
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        EACH_BLOCK(block, graph) {
            EACH_NODE(phi, block->phis) {
                /* Only by way of a loop can this make an earlier phi trivial. */
                if (phi->same == NULL && replace_if_trivial(phi) && graph->loops != NULL)
                    is_settled = false;
            }
        }
    }
}

static ALWAYS_INLINE bool has_effect(const Node *node) {
    return (node->operation > IR_LOAD || node->flags & NODE_ORDERED) && !(node->flags & NODE_PURE) &&
           node->same == NULL;
}

/* `waiting` has room for the nodes whose inputs have yet to be counted. */
static void count_uses(Node **waiting, const Node *user) {
    for (Node **top = waiting;; user = *--top) {
        for (Node **input = user->inputs, **end = input + user->count; input != end; input++) {
            Node *used = *input;
            while (used->same != NULL)
                used = *input = used->same;
            uint16_t uses = used->uses + 1;
            if (uses == 1 && used->count != 0 && !has_effect(used))
                *top++ = used;
            if (uses != 0)
                used->uses = uses;
        }
        if (top == waiting)
            return;
    }
}

static Node **keep_needed(Node **link) {
    for (Node *node; (node = *link) != NULL;) {
        if (node->uses != 0 || has_effect(node)) {
            link = &node->next;
        } else {
            /* Its bucket still has it, and must not offer it again. */
            node->block = NULL;
            *link = node->next;
        }
    }
    return link;
}

void graph_sweep(Graph *graph) {
    replace_trivial_phis(graph);
    uint32_t count = 0;
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            phi->uses = 0;
            count++;
        }
        EACH_NODE(node, block->first) {
            node->uses = 0;
            count++;
        }
    }
    Node **waiting = graph_allocate(graph, count * sizeof(Node *));
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            if (has_effect(node))
                count_uses(waiting, node);
        }
        count_uses(waiting, block->end);
    }
    EACH_BLOCK(block, graph) {
        keep_needed(&block->phis);
        block->tail = keep_needed(&block->first);
    }
}
