/* Makes one branch of two in a row that lead to the same place: the ends of a range, or "less" and "equal".
 */
#include "vm/compile/ahead/passes.h"

/* As in `x < 0 || y < 0 || x >= width`. */
enum { MOST_BRANCHES_BETWEEN = 3 };

/* The branch takes its successor `way` if the two meet the condition. A constant is on the right. */
typedef struct {
    Block *block;
    uint32_t way;
    Condition condition;
    Node *left, *right;
} Exit;

static Exit exit_of(Block *block, uint32_t way) {
    const Node *end = block->end;
    Condition condition = end->detail ^ way;
    return end->inputs[0]->operation == IR_CONSTANT
               ? (Exit){block, way, condition_mirror(condition), end->inputs[1], end->inputs[0]}
               : (Exit){block, way, condition, end->inputs[0], end->inputs[1]};
}

static bool lead_to_the_same(const Exit *first, const Exit *second) {
    const Block *one = first->block->to[first->way], *other = second->block->to[second->way];
    if (one->first != NULL || other->first != NULL || one->end->operation != other->end->operation)
        return false;
    if (one->end->operation == IR_RETURN)
        return one->end->count == other->end->count &&
               memcmp(one->end->inputs, other->end->inputs, one->end->count * sizeof(Node *)) == 0;
    if (one->end->operation != IR_JUMP || one->to[0] != other->to[0])
        return false;
    EACH_NODE(phi, one->to[0]->phis) {
        if (phi->inputs[block_way(one)] != phi->inputs[block_way(other)])
            return false;
    }
    return true;
}

/* The condition that holds if either does, or ALWAYS if there is none. */
static Condition either(Condition one, Condition other) {
    if (one != EQ && other != EQ)
        return (one == LT && other == GT) || (one == GT && other == LT) ? NE : ALWAYS;
    Condition strict = one == EQ ? other : one;
    return strict == LT ? LE : strict == GT ? GE : strict == LO ? LS : strict == HI ? HS : ALWAYS;
}

/* Whether the two leave just for what lies below and above a range. If so, `result` is the one test for that.
 */
static bool find_range(Graph *graph, const Exit *below, const Exit *above, Exit *result) {
    if ((below->condition != LT && below->condition != LE) ||
        (above->condition != GT && above->condition != GE) || !node_is_number(below->right))
        return false;
    int64_t lowest = (int64_t)below->right->value + (below->condition == LE);
    if (node_range(above->right).low < lowest || (lowest != 0 && !node_is_number(above->right)))
        return false;
    result->condition = above->condition == GT ? HI : HS;
    result->left = below->left;
    result->right = above->right;
    if (lowest != 0) {
        result->left =
            graph_append(graph, graph_node(graph, IR_ADD, 2,
                                           (Node *[]){below->left, graph_number(graph, (int32_t)-lowest)}));
        result->left->flags = NODE_PURE;
        result->left->kind = KIND_NUMBER;
        result->right = graph_number(graph, (int32_t)(above->right->value - lowest));
    }
    return true;
}

/* The second branch takes on the work of the first. */
static bool combine(Graph *graph, const Exit *first, Exit second) {
    if (second.right == first->left)
        second =
            (Exit){second.block, second.way, condition_mirror(second.condition), second.right, second.left};
    if (second.left != first->left || !lead_to_the_same(first, &second))
        return false;
    Exit both = second;
    graph->block = second.block;
    both.condition = first->right == second.right ? either(first->condition, second.condition) : ALWAYS;
    /* The range of a limit that is worked out after the first branch may rest on that branch. */
    bool is_late = second.right->block != NULL && second.right->block->number > first->block->number;
    if (both.condition == ALWAYS &&
        (is_late || (!find_range(graph, first, &second, &both) && !find_range(graph, &second, first, &both))))
        return false;
    Node *end = second.block->end;
    end->detail = (uint8_t)(both.condition ^ second.way);
    end->inputs[0] = both.left;
    end->inputs[1] = both.right;
    blocks_decide(first->block, first->block->to[!first->way]);
    return true;
}

/* Whether the block may as well run where the branch before it would have left. */
static bool is_harmless(const Block *block) {
    const Node *node = block->first;
    return block_branches_on_words(block) &&
           (node == NULL || (node->next == NULL && node->operation >= IR_ADD && node->operation <= IR_XOR));
}

static bool combine_with_later(Graph *graph, const Exit *first) {
    Block *block = first->block->to[!first->way];
    for (uint32_t between = 0; between <= MOST_BRANCHES_BETWEEN && is_harmless(block); between++) {
        Exit exits[] = {exit_of(block, 0), exit_of(block, 1)};
        if (combine(graph, first, exits[0]) || combine(graph, first, exits[1]))
            return true;
        if (!lead_to_the_same(first, &exits[0]) && !lead_to_the_same(first, &exits[1]))
            break;
        block = block->to[lead_to_the_same(first, &exits[0])];
    }
    return false;
}

static bool combine_all(Graph *graph) {
    bool has_combined = false;
    EACH_BLOCK(block, graph) {
        for (uint32_t way = 0; way < 2 && block_branches_on_words(block); way++) {
            Exit first = exit_of(block, way);
            Exit second = exit_of(block, !way);
            bool is_idle = lead_to_the_same(&first, &second);
            if (is_idle)
                blocks_decide(block, block->to[way]);
            has_combined |= is_idle || combine_with_later(graph, &first);
        }
    }
    return has_combined;
}

void branches_combine(Graph *graph) {
    while (combine_all(graph)) {
        blocks_prune(graph);
        graph_sweep(graph);
        blocks_merge(graph);
    }
}
