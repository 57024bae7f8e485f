/* Gives the FPU the square roots and absolute values that the library spells in other ways. */
#include "vm/compile/ahead/passes.h"
#include "vm/front/translate/linkage.h"

static bool is_root(const Node *node) {
    if (node->operation != IR_CALL || node->detail != CALL_LEAF)
        return false;
    const Method *method = linkage_decode((uint32_t)node->value);
    return text_equal(method_name(method), TEXT("sqrt")) &&
           text_equal(class_name(method->owner), TEXT("java/lang/Math"));
}

/* What gives both words of the node's double, or NULL. */
static Node *source_of_double(const Node *node) {
    const Node *high = node->inputs[1];
    return high->operation == IR_HIGH && high->inputs[0] == node->inputs[0] ? node->inputs[0] : NULL;
}

/* A double has so many more digits that rounding its root to a float gives just the float's own root. */
static Node *find_float_radicand(const Node *node) {
    const Node *root = node_calls(node, ROUTINE_DOUBLE_TO_FLOAT) ? source_of_double(node) : NULL;
    const Node *widened = root != NULL && is_root(root) ? source_of_double(root) : NULL;
    return widened != NULL && node_calls(widened, ROUTINE_FLOAT_TO_DOUBLE) ? widened->inputs[0] : NULL;
}

static void turn_into(Node *node, Operation operation, FloatOperation which, uint16_t count) {
    node->operation = operation;
    node->detail = which;
    node->value = 0;
    node->flags = NODE_PURE;
    node->count = node->operands = count;
}

static void improve_float(Node *node) {
    Node *radicand = find_float_radicand(node);
    if (radicand != NULL) {
        node->inputs[0] = radicand;
        turn_into(node, IR_FLOAT, FLOAT_ROOT, 1);
    } else if (node->operation == IR_AND && node_is(node->inputs[1], INT32_MAX) &&
               node->inputs[0]->operation == IR_FLOAT && node->inputs[0]->detail != FLOAT_TO_INT) {
        turn_into(node, IR_FLOAT, FLOAT_ABSOLUTE, 1);
    }
}

void reals_improve(Graph *graph) {
    if (!graph->options->has_float_unit)
        return;
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            improve_float(node);
        }
    }
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            if (!is_root(node))
                continue;
            node->flags |= NODE_PURE;
            if (graph->options->has_double_unit && node_high(node) != NULL)
                turn_into(node, IR_DOUBLE, FLOAT_ROOT, 2);
        }
    }
    graph_sweep(graph);
}
