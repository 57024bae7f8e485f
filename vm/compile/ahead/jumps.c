/* Gives a path into a join its own copy of what follows there, if it knows how a check or a branch will go.
 */
#include "vm/compile/ahead/passes.h"

/* A copy that ends in a throw keeps only the nodes that have effects. */
enum { MOST_COPIED = 10, MOST_EFFECTS_BEFORE_THROW = 1, MOST_COPIED_BEFORE_BRANCH = 2 };

/* Each change goes over the whole graph. */
enum { MOST_CHANGES = 100 };

typedef struct {
    Graph *graph;
    Block *join;
    uint32_t way;
    Node *originals[MOST_COPIED], *copies[MOST_COPIED];
    uint32_t count;
} Path;

/* What the node is to this path. */
static Node *translate(const Path *path, Node *node) {
    if (node->operation == IR_PHI && node->block == path->join)
        return node->inputs[path->way];
    for (uint32_t i = 0; i < path->count; i++)
        if (path->originals[i] == node)
            return path->copies[i];
    return node;
}

static Decision decide(const Path *path, const Node *test) {
    return facts_decide(test->detail, translate(path, test->inputs[0]), translate(path, test->inputs[1]),
                        point_at_end(path->join->from[path->way]));
}

static bool can_copy(const Node *node) {
    return node->operation != IR_CALL && node->operation != IR_HIGH && !node_resumes(node);
}

static void copy_nodes(Path *path, const Node *end) {
    for (Node *node = path->join->first; node != end; node = node->next) {
        Node *copy = blocks_add_copy(path->graph, path->join->from[path->way], node);
        for (uint32_t i = 0; i < node->count; i++)
            copy->inputs[i] = translate(path, node->inputs[i]);
        path->originals[path->count] = node;
        path->copies[path->count++] = copy;
    }
}

static bool is_join(const Block *block) {
    return block->from_count > 1 && !block_is_header(block);
}

static const Node *find_failing_check(const Path *path) {
    uint32_t count = 0, effects = 0;
    EACH_NODE(node, path->join->first) {
        if (!can_copy(node) || count++ == MOST_COPIED || effects > MOST_EFFECTS_BEFORE_THROW)
            break;
        if (node->operation == IR_CHECK && decide(path, node) == DECIDED_TRUE)
            return node;
        effects += node->operation > IR_LOAD;
    }
    return NULL;
}

static void end_with_throw(Path *path, const Node *check) {
    copy_nodes(path, check);
    Node *trap = graph_node(path->graph, IR_TRAP, check->count - check->operands, NULL);
    trap->operands = 0;
    trap->value = check->value;
    trap->site = check->site;
    for (uint32_t i = 0; i < trap->count; i++)
        trap->inputs[i] = translate(path, check->inputs[check->operands + i]);
    graph_end(path->graph, path->join->from[path->way], trap, 0);
    blocks_remove_way(path->join, path->way);
}

/* A branch to nothing but a throw is a check, which hoisting understands and which needs no block. */
static void turn_into_check(Graph *graph, Block *block) {
    for (uint32_t i = 0; i < 2 && block_branches_on_words(block); i++) {
        const Node *trap = block->to[i]->end, *branch = block->end;
        if (trap->operation != IR_TRAP || block->to[i]->first != NULL)
            continue;
        Node *check = graph_node(graph, IR_CHECK, 2U + trap->count, NULL);
        memcpy(check->inputs, branch->inputs, 2 * sizeof(Node *));
        memcpy(check->inputs + 2, trap->inputs, trap->count * sizeof(Node *));
        check->operands = 2;
        check->detail = (uint8_t)(branch->detail ^ i);
        check->value = trap->value;
        check->site = trap->site;
        graph->block = block;
        graph_append(graph, check);
        blocks_decide(block, block->to[!i]);
        facts_assume(graph, check->detail ^ 1, check->inputs[0], check->inputs[1], block, check);
    }
}

void jumps_part_doomed(Graph *graph) {
    bool has_parted = false;
    EACH_BLOCK(block, graph) {
        for (uint32_t way = block->from_count; way-- > 0 && is_join(block);) {
            Path path = {.graph = graph, .join = block, .way = way};
            const Node *check = find_failing_check(&path);
            if (check != NULL)
                end_with_throw(&path, check);
            has_parted |= check != NULL;
        }
    }
    if (!has_parted)
        return;
    graph_sweep(graph);
    EACH_BLOCK(block, graph) {
        turn_into_check(graph, block);
    }
    blocks_prune(graph);
    graph_sweep(graph);
    simplify_graph(graph);
}

/* A value of the join, which now has a twin at the end of the path that went round. */
typedef struct {
    Graph *graph;
    Node *value;
    Node **at_end; /* By the number of a block. */
} Twins;

static Node *twin_in(const Twins *twins, Block *block) {
    Node **known = &twins->at_end[block->number];
    if (*known != NULL)
        return node_resolve(*known);
    if (block->from_count == 1)
        return *known = twin_in(twins, block->from[0]);
    Node *phi = *known = blocks_add_phi(twins->graph, block, twins->value->kind);
    /* Marked, so that it is not taken for a user that has yet to be seen to. */
    phi->flags = NODE_MARKED;
    for (uint32_t i = 0; i < phi->count; i++)
        phi->inputs[i] = twin_in(twins, block->from[i]);
    return blocks_settle_phi(phi);
}

static void rewrite_inputs(const Twins *twins, Node *user, Block *block) {
    for (uint32_t i = 0; i < user->count; i++)
        if (user->inputs[i] == twins->value)
            user->inputs[i] = twin_in(twins, user->operation == IR_PHI ? block->from[i] : block);
}

static void join_twins(Graph *graph, Node *value, Node *twin, const Block *from) {
    Twins twins = {graph, value, graph_allocate(graph, (graph->block_count + 1) * sizeof(Node *))};
    twins.at_end[value->block->number] = value;
    twins.at_end[from->number] = twin;
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            if (!(phi->flags & NODE_MARKED))
                rewrite_inputs(&twins, phi, block);
        }
        if (block == value->block || block == from)
            continue;
        EACH_NODE(node, block->first) {
            rewrite_inputs(&twins, node, block);
        }
        rewrite_inputs(&twins, block->end, block);
    }
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            phi->flags &= ~NODE_MARKED;
        }
    }
}

static void go_round(Path *path, Block *successor) {
    Graph *graph = path->graph;
    Block *join = path->join, *from = join->from[path->way];
    copy_nodes(path, NULL);
    uint32_t count = 0;
    EACH_NODE(phi, join->phis) {
        count++;
    }
    Node **twins = graph_allocate(graph, count * sizeof(Node *)), **twin = twins;
    EACH_NODE(phi, join->phis) {
        *twin++ = phi->inputs[path->way];
    }
    blocks_remove_way(join, path->way);
    blocks_add_way(graph, from, blocks_split(graph, successor));
    blocks_prune(graph);
    EACH_NODE(phi, join->phis) {
        join_twins(graph, phi, *twins++, from);
    }
    for (uint32_t i = 0; i < path->count; i++)
        join_twins(graph, path->originals[i], path->copies[i], from);
}

static bool is_short(const Block *block) {
    uint32_t count = 0;
    EACH_NODE(node, block->first) {
        if (!can_copy(node) || node->operation == IR_CHECK || count++ == MOST_COPIED_BEFORE_BRANCH)
            return false;
    }
    return true;
}

static bool thread_one(Graph *graph) {
    EACH_BLOCK(block, graph) {
        if (!is_join(block) || !block_branches_on_words(block) || !is_short(block))
            continue;
        for (uint32_t way = 0; way < block->from_count; way++) {
            Path path = {.graph = graph, .join = block, .way = way};
            Decision decision = decide(&path, block->end);
            if (decision != UNDECIDED && !block->from[way]->is_cold) {
                go_round(&path, block->to[decision == DECIDED_FALSE]);
                return true;
            }
        }
    }
    return false;
}

static void assume(Graph *graph, const Node *test, Condition condition, const Block *block,
                   const Node *check) {
    facts_assume(graph, condition, test->inputs[0], test->inputs[1], block, check);
}

/* What was known of a join's value does not hold of it alone once it has a twin. */
static void renew_facts(Graph *graph) {
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            phi->facts = NULL;
        }
        EACH_NODE(node, block->first) {
            node->facts = NULL;
            if (node->operation == IR_CHECK && !node_resumes(node))
                assume(graph, node, node->detail ^ 1, block, node);
        }
        for (uint32_t i = 0; i < 2 && block_branches_on_words(block); i++)
            assume(graph, block->end, block->end->detail ^ i, block->to[i], NULL);
    }
}

void jumps_thread(Graph *graph) {
    for (uint32_t changes = 0;; changes++) {
        blocks_merge(graph);
        renew_facts(graph);
        if (changes == MOST_CHANGES || !thread_one(graph))
            return;
        graph_sweep(graph);
        renew_facts(graph);
        simplify_graph(graph);
    }
}
