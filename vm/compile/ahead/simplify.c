/* Folds the graph again, now that loops are closed and loads have turned into the values that were stored. */
#include "vm/compile/ahead/passes.h"
#include "vm/compile/graph/fold.h"
#include "vm/front/translate/linkage.h"

enum { LARGEST_FOLDED_INDEX = 255, LARGEST_WEB = 12 };

static Range overlap(Range one, Range other) {
    Range range = {one.low > other.low ? one.low : other.low, one.high < other.high ? one.high : other.high};
    return range.low <= range.high ? range : one;
}

/* Phis that take from one another, as those of a loop with a branch in it do, and what they take besides. */
typedef struct {
    const Node *phis[LARGEST_WEB];
    uint32_t count;
    Node *source; /* The last one found. */
    Range range;
    bool has_several_sources;
    bool may_be_null;
} Web;

static bool web_has(const Web *web, const Node *phi) {
    for (uint32_t i = 0; i < web->count; i++)
        if (web->phis[i] == phi)
            return true;
    return false;
}

static void gather(Web *web, const Node *phi) {
    web->phis[web->count++] = phi;
    for (uint32_t i = 0; i < phi->count; i++) {
        Node *input = node_input(phi, i);
        if (web_has(web, input))
            continue;
        bool is_not_null = facts_not_null(input, point_at_end(phi->block->from[i]));
        /* One that has been found not null may well have a null among its own inputs. */
        if (input->operation == IR_PHI && web->count < LARGEST_WEB &&
            (!is_not_null || input->flags & NODE_NOT_NULL)) {
            gather(web, input);
            continue;
        }
        web->range = range_join(web->range, node_range(input));
        web->may_be_null |= !is_not_null;
        web->has_several_sources |= web->source != NULL && web->source != input;
        web->source = input;
    }
}

static bool are_twins(const Node *phi, const Node *other) {
    for (uint32_t i = 0; i < phi->count; i++)
        if (node_input(phi, i) != node_input(other, i) &&
            (node_input(phi, i) != phi || node_input(other, i) != other))
            return false;
    return other->same == NULL && other->kind == phi->kind;
}

static void simplify_phi(Node *phi) {
    Web web = {.range = {INT32_MAX, INT32_MIN}};
    gather(&web, phi);
    if (web.source != NULL && !web.has_several_sources)
        return graph_replace(phi, web.source);
    if (phi->kind == KIND_NUMBER)
        phi->range = overlap(phi->range, web.range);
    else if (phi->kind == KIND_REFERENCE && !web.may_be_null)
        phi->flags |= NODE_NOT_NULL;
    EACH_NODE(other, phi->next) {
        if (are_twins(phi, other))
            return graph_replace(phi, other);
    }
}

static Node *fold_fixed_load(Graph *graph, const Node *load) {
    Node *base = load->inputs[0];
    if (load->flags & NODE_IS_LENGTH && node_calls(base, ROUTINE_NEW_ARRAY))
        return node_input(base, 1);
    if (load->flags & NODE_IS_LENGTH && base->range.low == base->range.high && !node_is_number(base))
        return graph_number(graph, base->range.low);
    if (load->value == 0 && load->detail == LDR && base->class != NULL && base->flags & NODE_EXACT)
        return graph_constant(graph, CONSTANT_POINTER, (int32_t)linkage_encode(base->class));
    return NULL;
}

/* NULL if it takes more than the node's inputs to tell. */
static Node *fold_pure(Graph *graph, Node *node) {
    Node *const *inputs = node->inputs;
    /* That is a header, which has turned out to be a class. */
    if (node->operation == IR_AND && inputs[0]->operation == IR_CONSTANT &&
        inputs[0]->detail == CONSTANT_POINTER && node_is(inputs[1], ~HEADER_STATE_MASK))
        return inputs[0];
    if (node->operation >= IR_ADD && node->operation <= IR_DIV)
        return fold_binary(graph, node->operation, inputs[0], inputs[1]);
    if (node->operation == IR_EXTEND)
        return fold_extend(graph, node->detail, inputs[0]);
    if (node->operation == IR_SELECT) {
        Decision decision = facts_decide(node->detail, inputs[0], inputs[1], point_before(node));
        if (decision != UNDECIDED)
            return inputs[decision == DECIDED_TRUE ? 2 : 3];
        return fold_plain(graph, IR_SELECT, node->detail, node->value, node->count, inputs);
    }
    Node *known = node->operation == IR_LOAD ? fold_fixed_load(graph, node) : NULL;
    if (known == NULL && node->operation == IR_LOAD && node->count == 1)
        return fold_load(graph, node->detail, node->kind, inputs[0], node->value);
    /* A result of two words stays as it is, since an equal one may have lost its second. */
    return known;
}

static void refold(Graph *graph, Node *node) {
    Node *folded = fold_pure(graph, node);
    if (folded == NULL || folded == node)
        return;
    bool is_made = false;
    EACH_NODE(made, node->next) {
        made->position = node->position;
        is_made |= made == folded;
    }
    if (is_made) {
        folded->flags |= node->flags;
        folded->kind = node->kind;
        folded->alias = node->alias;
        folded->guard = node->guard;
        folded->class = node->class;
        folded->range = overlap(folded->range, node->range);
    }
    graph_replace(node, folded);
}

static void fold_index(Node *access) {
    const Node *index = access->inputs[1];
    if (!node_is_number(index) || (uint32_t)index->value > LARGEST_FOLDED_INDEX)
        return;
    access->value += index->value << access->shift;
    access->shift = 0;
    access->inputs[1] = access->inputs[access->operands - 1];
    access->count = --access->operands;
}

static bool is_needless(const Node *node) {
    Point point = point_before(node);
    if (node->operation == IR_CHECK)
        return !node_resumes(node) &&
               facts_decide(node->detail, node->inputs[0], node->inputs[1], point) == DECIDED_FALSE;
    const Class *array =
        node_calls(node, ROUTINE_CHECK_STORE) ? facts_exact_class(node->inputs[0], point) : NULL;
    return array != NULL && class_is_array(array) &&
           facts_is_instance(node->inputs[1], array->element, point);
}

static void simplify_node(Graph *graph, Node *node) {
    for (uint32_t i = 0; i < node->count; i++)
        node->inputs[i] = node_resolve(node->inputs[i]);
    /* Facts go by positions, so those stay as they are. */
    uint32_t position = node->position;
    graph_append(graph, node)->position = position;
    if (node->flags & NODE_PURE)
        refold(graph, node);
    else if (node_is_access(node) && access_is_indexed(node))
        fold_index(node);
    else if (is_needless(node))
        node->flags |= NODE_PURE;
}

/* The one successor that the block can reach, or NULL. */
static Block *sure_successor(const Block *block) {
    const Node *end = block->end;
    if (end->operation == IR_SWITCH) {
        const Node *key = node_input(end, 0);
        return node_is_number(key) && (uint32_t)key->value < (uint32_t)end->value
                   ? block->to[end->cases[key->value]]
                   : NULL;
    }
    if (!block_branches_on_words(block))
        return NULL;
    Decision decision =
        facts_decide(end->detail, node_input(end, 0), node_input(end, 1), point_at_end(block));
    return decision == UNDECIDED ? NULL : block->to[decision == DECIDED_FALSE];
}

/* Returns whether it has decided the block's branch. */
static bool simplify_block(Graph *graph, Block *block) {
    EACH_NODE(phi, block->phis) {
        simplify_phi(phi);
    }
    /* The nodes leave the block and come back one by one, so that none is shared with a later one. */
    Node *waiting = block->first;
    EACH_NODE(node, waiting) {
        node->block = NULL;
    }
    block->first = NULL;
    block->tail = &block->first;
    graph->block = block;
    for (Node *node; (node = waiting) != NULL;) {
        waiting = node->next;
        simplify_node(graph, node);
    }
    Block *successor = sure_successor(block);
    if (successor != NULL)
        blocks_decide(block, successor);
    return successor != NULL;
}

void simplify_graph(Graph *graph) {
    for (bool has_decided = true; has_decided;) {
        has_decided = false;
        EACH_BLOCK(block, graph) {
            has_decided |= simplify_block(graph, block);
        }
        if (has_decided)
            blocks_prune(graph);
        graph_sweep(graph);
    }
}
