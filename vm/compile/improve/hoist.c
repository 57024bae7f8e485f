/* Moves what is the same in every round to the loop's preheader. */
#include "vm/compile/graph/available.h"
#include "vm/compile/improve/improve.h"

/* docs/compiler.md promises that a loop of more rounds than this, or than an array has elements, polls. */
enum { MOST_ROUNDS_UNPOLLED = 65536 };

static bool is_an_index(const Loop *loop, const Node *counter) {
    for (const Fact *fact = counter->facts; fact != NULL; fact = fact->next)
        if (fact->condition == LO && fact->check != NULL && fact_holds(fact, point_at_end(loop_latch(loop))))
            return true;
    return false;
}

static bool is_short(const Loop *loop) {
    EACH_NODE(phi, loop->header->phis) {
        Counter counter;
        if (phi->same != NULL || !counters_find(loop, phi, &counter))
            continue;
        const Node *start = node_input(phi, 0);
        Point before = point_at_end(loop_preheader(loop));
        const Node *highest = counter.step > 0 ? counter.limit : start;
        Range low = facts_range(counter.step > 0 ? start : counter.limit, before),
              high = facts_range(highest, before);
        if (node_has_number(highest, IR_ADD) && highest->inputs[1]->value <= MOST_ROUNDS_UNPOLLED)
            highest = node_input(highest, 0);
        if (is_an_index(loop, phi) || (low.low >= -1 && highest->flags & NODE_IS_LENGTH) ||
            (high.high < INT32_MAX / 2 && low.low > INT32_MIN / 2 &&
             high.high - low.low <= MOST_ROUNDS_UNPOLLED))
            return true;
    }
    return false;
}

static bool has_steady_operands(const Loop *loop, Node *node) {
    for (uint32_t i = 0; i < node->operands; i++)
        if (loop_has(loop, node->inputs[i] = node_resolve(node->inputs[i])))
            return false;
    return true;
}

/* Before the test of its class, an object may have something else at that offset. */
static bool is_tested_within(const Loop *loop, const Node *object) {
    for (const Fact *fact = object->facts; fact != NULL; fact = fact->next)
        if (fact->condition >= FACT_INSTANCE &&
            loop_has_block(loop, fact->check != NULL && fact->check->block != NULL ? fact->check->block
                                                                                   : fact->block))
            return true;
    return false;
}

static bool can_load_early(const Loop *loop, const Node *load) {
    const Node *base = load->inputs[0];
    if (load->flags & NODE_IS_ELEMENT &&
        (load->guard == NULL || load->guard->block == NULL || loop_has(loop, load->guard)))
        return false;
    return facts_not_null(base, point_at_end(loop_preheader(loop))) &&
           (load->value == 0 || !is_tested_within(loop, base));
}

static bool hoist_pure(Graph *graph, Node *node) {
    /* The two words of a result stay together, and an equal node may have lost its second. */
    bool is_wide = node->operation == IR_HIGH || node_high(node) != NULL;
    Node *shared = is_wide ? graph_append(graph, node) : graph_share(graph, node, false);
    if (shared != node)
        graph_replace(node, shared);
    return shared == node;
}

/* These return whether the node has moved. */
static bool hoist_load(Graph *graph, Loop *loop, Node *load) {
    if (load->flags & NODE_ORDERED ||
        (!(load->flags & NODE_STABLE) && available_alias(load) & loop->writes) ||
        (load->kind == KIND_UNKNOWN && loop->moves_objects))
        return false;
    const Available *known = available_find_at(loop->available, load, point_before(load));
    Node *value = known != NULL ? node_resolve(known->value) : NULL;
    /* A value that nothing else used has been swept away. */
    if (value != NULL && (value->block != NULL || value->operation == IR_CONSTANT) &&
        (load->detail == LDR || known->value == known->access)) {
        graph_replace(load, value);
        return false;
    }
    if (!can_load_early(loop, load))
        return false;
    loop->available = available_add(graph, loop->available, graph_append(graph, load), load);
    return true;
}

static bool hoist_check(Graph *graph, const Loop *loop, Node *check, bool is_certain) {
    if (facts_decide(check->detail, check->inputs[0], check->inputs[1], point_at_end(graph->block)) ==
        DECIDED_FALSE) {
        graph_append(graph, check)->flags |= NODE_PURE;
        return true;
    }
    if (is_certain && guesses_allowed(graph, loop))
        guesses_place(graph, loop, check);
    return check->block == graph->block;
}

/* `is_certain` if the first round reaches the node, unless it throws. */
static bool hoist(Graph *graph, Loop *loop, Node *node, bool is_certain) {
    if (node->same != NULL || !has_steady_operands(loop, node))
        return false;
    if (node->operation == IR_CHECK)
        return !node_resumes(node) && !(node->flags & NODE_PURE) &&
               hoist_check(graph, loop, node, is_certain);
    if (!(node->flags & NODE_PURE))
        return node->operation == IR_LOAD && hoist_load(graph, loop, node);
    bool is_dear = node->operation == IR_CALL || node->operation == IR_DIV;
    return (node->operation == IR_LOAD ? can_load_early(loop, node) : is_certain || !is_dear) &&
           hoist_pure(graph, node);
}

static void hoist_loop(Graph *graph, Loop *loop) {
    graph->block = loop_preheader(loop);
    bool may_have_left = false;
    EACH_BLOCK_IN(block, loop) {
        bool is_certain = !may_have_left && block_dominates(block, loop_latch(loop));
        may_have_left = may_have_left || guesses_block_leaves(loop, block);
        if (block->loop != loop || block->is_cold)
            continue;
        Node **link = &block->first;
        for (Node *node; (node = *link) != NULL;) {
            Node *next = node->next;
            if (hoist(graph, loop, node, is_certain))
                *link = next;
            else
                link = &node->next;
        }
        block->tail = link;
    }
}

void hoist_loops(Graph *graph) {
    for (Loop *loop = graph->loops; loop != NULL; loop = loop->next) {
        loops_summarize(loop);
        if (!OPTION(graph->options, polls) || (!loop->has_inner && !loop->moves_objects && is_short(loop))) {
            loop->poll->flags |= NODE_PURE;
        } else {
            loop->writes = ALIAS_ALL;
            loop->moves_objects = true;
        }
        hoist_loop(graph, loop);
    }
}
