/* Works out ranges again now that loops are closed, and drops the checks that cannot fail. */
#include "vm/compile/graph/fold.h"
#include "vm/compile/improve/improve.h"

enum { DEEPEST_PROOF = 3, MOST_FACTS_TRIED = 8, LARGEST_GAP = 1 << 16 };

static bool is_small(int32_t number) {
    return number > -LARGEST_GAP && number < LARGEST_GAP;
}

/* Whether low + gap <= high, as numbers that do not wrap. */
static bool proves(Node *low, int32_t gap, Node *high, Point point, uint32_t depth) {
    if (low == high || (int64_t)facts_range(low, point).high + gap <= facts_range(high, point).low)
        return low != high || gap <= 0;
    if (depth-- == 0)
        return false;
    /* A sum that wraps upwards only gets smaller, and one that wraps downwards only larger. */
    if (node_has_number(low, IR_ADD) && is_small(low->inputs[1]->value)) {
        int32_t added = low->inputs[1]->value;
        if ((added > 0 || facts_range(node_input(low, 0), point).low >= INT32_MIN - added) &&
            proves(node_input(low, 0), gap + added, high, point, depth))
            return true;
    }
    uint32_t tries = MOST_FACTS_TRIED;
    for (const Fact *fact = low->facts; fact != NULL && tries > 0; fact = fact->next, tries--) {
        if (fact->condition >= ALWAYS || node_is_number(fact->other))
            continue;
        Node *bound = node_resolve(fact->other);
        bool is_less = fact->condition == LT || (fact->condition == LO && bound->range.low >= 0);
        bool is_at_most = fact->condition == LE || (fact->condition == LS && bound->range.low >= 0);
        if ((is_less || is_at_most) && fact_holds(fact, point) &&
            proves(bound, gap - is_less, high, point, depth))
            return true;
    }
    if (low->operation == IR_SELECT && low->detail == LT && low->inputs[0] == low->inputs[2] &&
        low->inputs[1] == low->inputs[3])
        return proves(node_input(low, 0), gap, high, point, depth) ||
               proves(node_input(low, 1), gap, high, point, depth);
    if (low->operation != IR_PHI ||
        (high->block != NULL && (high->block == low->block || !block_dominates(high->block, low->block))))
        return false;
    bool is_header = low->block->loop != NULL && low->block->loop->header == low->block;
    int32_t step = is_header ? counters_step(low) : 0;
    /* A counter that only falls is never above its start. */
    uint32_t count = step < 0 && low->range.low >= INT32_MIN - step ? 1 : low->count;
    for (uint32_t i = 0; i < count; i++)
        if (!proves(node_input(low, i), gap, high, point_at_end(low->block->from[i]), depth))
            return false;
    return true;
}

static void narrow(Node *node, Range range) {
    if (node->kind != KIND_REFERENCE && range.low <= node->range.high && range.high >= node->range.low) {
        node->range.low = range.low > node->range.low ? range.low : node->range.low;
        node->range.high = range.high < node->range.high ? range.high : node->range.high;
    }
}

static void narrow_phi(Node *phi, bool is_header) {
    Range range = {INT32_MAX, INT32_MIN};
    for (uint32_t i = 0; i < phi->count; i++)
        range = range_join(range, facts_range(node_input(phi, i), point_at_end(phi->block->from[i])));
    narrow(phi, range);
    const Node *next = node_input(phi, 1);
    if (!is_header || next->operation != IR_ADD || (node_input(next, 0) != phi && node_input(next, 1) != phi))
        return;
    /* A sum stays on one side of its start, unless it wraps. */
    Point top = point_at_end(phi->block->from[0]), bottom = point_at_end(phi->block->from[1]);
    Range step = facts_range(node_input(next, node_input(next, 0) == phi), bottom);
    Range start = facts_range(node_input(phi, 0), top), stepped = facts_range(phi, bottom);
    if (step.low >= 0 && stepped.high <= INT32_MAX - step.high)
        narrow(phi, (Range){start.low, INT32_MAX});
    if (step.high <= 0 && stepped.low >= INT32_MIN - step.low)
        narrow(phi, (Range){INT32_MIN, start.high});
}

/* The counter of a loop that makes all its rounds unless it throws, with its last value in place of its
 * limit. */
static bool find_span(Graph *graph, const Loop *loop, Node *phi, Counter *counter) {
    if (!counters_find(loop, phi, counter) || counter->tested == phi || loop_has(loop, counter->limit))
        return false;
    uint32_t exits = 0;
    EACH_BLOCK_IN(block, loop) {
        exits += guesses_block_leaves(loop, block);
    }
    int32_t step = counter->step, size = step < 0 ? -step : step;
    bool is_strict = counter->condition == LT || counter->condition == GT;
    Node *start = node_input(phi, 0), *limit = counter->limit;
    Point before = point_at_end(graph->block);
    Range range = facts_range(limit, before);
    if (exits != 1 || !is_small(step) || (size & (size - 1)) != 0 ||
        (!is_strict && (step > 0 ? range.high == INT32_MAX : range.low == INT32_MIN)) ||
        !proves(step > 0 ? start : limit, is_strict, step > 0 ? limit : start, before, 1))
        return false;
    limit = fold_with_number(graph, IR_ADD, limit, !is_strict ? 0 : step > 0 ? -1 : 1);
    if (size > 1) {
        Node *distance = fold_binary(graph, IR_SUB, step > 0 ? limit : start, step > 0 ? start : limit);
        limit = fold_binary(graph, step > 0 ? IR_ADD : IR_SUB, start,
                            fold_with_number(graph, IR_AND, distance, -size));
    }
    counter->limit = limit;
    return true;
}

static void check_before(Graph *graph, const Loop *loop, Condition condition, Node *left, Node *right) {
    if (facts_decide(condition, left, right, point_at_end(graph->block)) == DECIDED_FALSE)
        return;
    Node *check = graph_node(graph, IR_CHECK, 2, (Node *[]){left, right});
    check->detail = condition;
    guesses_place(graph, loop, check);
    facts_assume(graph, condition ^ 1, left, right, graph->block, check);
}

/* counter * factor + base + number. The base is steady, or NULL. */
typedef struct {
    Node *counter;
    Node *base;
    int32_t factor;
    int32_t number;
} Line;

static bool find_line(const Loop *loop, Node *index, Line *line) {
    *line = (Line){.factor = 1};
    if (node_has_number(index, IR_ADD)) {
        line->number = index->inputs[1]->value;
        index = node_input(index, 0);
    }
    if (index->operation == IR_ADD) {
        uint32_t steady = loop_has(loop, node_input(index, 0));
        line->base = node_input(index, steady);
        index = node_input(index, !steady);
    }
    if (node_has_number(index, IR_MUL) || node_has_number(index, IR_SHL)) {
        line->factor =
            index->operation == IR_MUL ? index->inputs[1]->value : (int32_t)(1U << index->inputs[1]->value);
        index = node_input(index, 0);
    }
    line->counter = index;
    if (index->operation != IR_PHI || index->block != loop->header || !is_small(line->number) ||
        line->factor <= 0 || (line->base != NULL && loop_has(loop, line->base)))
        return false;
    /* Only an index near the counter proves that a longer step does not wrap. */
    return (line->base == NULL && line->factor == 1) || counters_step(index) == 1 ||
           counters_step(index) == -1;
}

static Node *index_at(Graph *graph, const Line *line, Node *counter) {
    Node *index = fold_with_number(graph, IR_MUL, counter, line->factor);
    return fold_with_number(graph, IR_ADD,
                            line->base != NULL ? fold_binary(graph, IR_ADD, index, line->base) : index,
                            line->number);
}

/* For an index that follows the loop's counter, checks its two ends before the loop. */
static bool check_ends(Graph *graph, const Node *check) {
    const Loop *loop = check->block->loop;
    Node *length = node_input(check, 1);
    Line line;
    Counter counter;
    if (loop == NULL || !guesses_allowed(graph, loop) || loop_has(loop, length) ||
        !block_dominates(check->block, loop_latch(loop)) || !find_line(loop, node_input(check, 0), &line))
        return false;
    graph->block = loop_preheader(loop);
    if (!find_span(graph, loop, line.counter, &counter))
        return false;
    Node *ends[] = {node_input(line.counter, 0), counter.limit};
    Node *least = ends[counter.step < 0], *most = ends[counter.step > 0];
    /* The index must not go once round all the ints between its ends. */
    if (line.factor != 1)
        check_before(graph, loop, HI, fold_binary(graph, IR_SUB, most, least),
                     graph_number(graph, INT32_MAX / line.factor));
    Node *lowest = index_at(graph, &line, least), *highest = index_at(graph, &line, most);
    check_before(graph, loop, HS, highest, length);
    /* An index that has wrapped to the top of the ints is not negative either. */
    Range range = facts_range(lowest, point_at_end(graph->block));
    if (line.base != NULL || range.low < 0 || (line.number < 0 && range.high > INT32_MAX + line.number))
        check_before(graph, loop, HI, lowest, highest);
    return true;
}

static bool is_needless(Graph *graph, const Node *check) {
    Node *left = node_input(check, 0), *right = node_input(check, 1);
    Point point = point_before(check);
    if (facts_decide(check->detail, left, right, point) == DECIDED_FALSE)
        return true;
    return check->detail == HS &&
           ((facts_range(left, point).low >= 0 && proves(left, 1, right, point, DEEPEST_PROOF)) ||
            (check->value != ROUTINE_EXIT && check->value != ROUTINE_MISGUESSED && check_ends(graph, check)));
}

static void visit(Graph *graph, Node *node) {
    if (node->operation >= IR_ADD && node->operation <= IR_DIV) {
        Point point = point_before(node);
        Range left = facts_range(node_input(node, 0), point);
        narrow(node, fold_range(node->operation, left, facts_range(node_input(node, 1), point)));
        if (node->operation == IR_SHR && left.low >= 0)
            node->operation = IR_USHR;
    } else if (node->operation == IR_CHECK && !node_resumes(node) && !(node->flags & NODE_PURE) &&
               is_needless(graph, node)) {
        node->flags |= NODE_PURE;
    }
}

void bounds_remove_checks(Graph *graph) {
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            if (phi->same == NULL && phi->kind != KIND_REFERENCE)
                narrow_phi(phi, block->loop != NULL && block->loop->header == block);
        }
        EACH_NODE(node, block->first) {
            if (node->same == NULL)
                visit(graph, node);
        }
    }
}
