#include "vm/compile/graph/facts.h"

/* A value that many branches test would otherwise make each question about it slow. */
enum { MOST_FACTS_READ = 24 };

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define EACH_FACT(each, node) \
    uint32_t left_to_read = MOST_FACTS_READ; \
    for (const Fact *each = (node)->facts; each != NULL && left_to_read-- > 0; each = each->next)

// NOLINTEND(bugprone-macro-parentheses)

bool fact_holds(const Fact *fact, Point point) {
    const Node *check = fact->check;
    if (check == NULL)
        return block_dominates(fact->block, point.block);
    /* A check that was proved needless has left its block, and what it found holds from its place there. */
    const Block *block = check->block != NULL ? check->block : fact->block;
    return block == point.block ? check->position < point.position : block_dominates(block, point.block);
}

static Fact *add(Graph *graph, Node *node, uint32_t condition, const Block *block, const Node *check) {
    Fact *fact = graph_allocate(graph, sizeof *fact);
    fact->next = node->facts;
    fact->block = block;
    fact->check = check;
    fact->condition = (uint8_t)condition;
    return node->facts = fact;
}

void facts_assume(Graph *graph, Condition condition, Node *left, Node *right, const Block *block,
                  const Node *check) {
    if (left->operation != IR_CONSTANT)
        add(graph, left, condition, block, check)->other = right;
    if (right->operation != IR_CONSTANT)
        add(graph, right, condition_mirror(condition), block, check)->other = left;
}

/* Stands for a check at the present end of the graph, where none is needed. It is in no block. */
static const Node *absent_check(Graph *graph) {
    if (graph->block->first == NULL)
        return NULL;
    Node *check = graph_node(graph, IR_CHECK, 0, NULL);
    check->position = ++graph->node_count;
    return check;
}

void facts_assume_not_null(Graph *graph, Node *object) {
    facts_assume(graph, NE, object, graph_number(graph, 0), graph->block, absent_check(graph));
}

void facts_assume_class(Graph *graph, Node *object, uint32_t condition, const Class *class,
                        const Node *check) {
    /* What is said twice would seem to be news, and keep a load from taking an earlier one's value. */
    Point here = point_at_end(graph->block);
    if (check == NULL && (condition == FACT_EXACT ? facts_exact_class(object, here) == class
                                                  : facts_is_instance(object, class, here)))
        return;
    /* Of a constant too: if the test is bound to fail, what follows it must not come before it. */
    if (!node_is_number(object))
        add(graph, object, condition, graph->block, check != NULL ? check : absent_check(graph))->class =
            class;
}

static Range narrow(Range range, Condition condition, Range other) {
    if ((condition == LO || condition == LS) && other.low >= 0) {
        range.low = range.low > 0 ? range.low : 0;
        condition = condition == LO ? LT : LE;
    } else if ((condition == HI || condition == HS) && other.low >= 0 && range.low >= 0) {
        condition = condition == HI ? GT : GE;
    } else if (condition == NE && other.low == other.high) {
        condition = other.low == range.low ? GT : other.low == range.high ? LT : NE;
    }
    if ((condition == EQ || condition == LE || condition == LT) && other.high <= range.high)
        range.high = other.high - (condition == LT && other.high > INT32_MIN);
    if ((condition == EQ || condition == GE || condition == GT) && other.low >= range.low)
        range.low = other.low + (condition == GT && other.low < INT32_MAX);
    return range;
}

Range facts_range(const Node *node, Point point) {
    Range range = node_range(node);
    EACH_FACT(fact, node) {
        if (fact->condition < ALWAYS && fact_holds(fact, point))
            range = narrow(range, fact->condition, node_range(node_resolve(fact->other)));
    }
    /* Where the facts contradict each other nothing runs, but a range must stay one. */
    return range.low <= range.high ? range : node_range(node);
}

/* The five ways in which two words can differ, as a bit each: a condition is the set of those that meet it.
 */
enum { EQUAL = 1, LESS_LOWER = 2, LESS_HIGHER = 4, GREATER_LOWER = 8, GREATER_HIGHER = 16, ANY_ORDER = 31 };

static uint32_t orders_of(Condition condition) {
    static const uint8_t even[] = {[EQ / 2] = EQUAL,
                                   [HS / 2] = EQUAL | LESS_HIGHER | GREATER_HIGHER,
                                   [HI / 2] = LESS_HIGHER | GREATER_HIGHER,
                                   [GE / 2] = EQUAL | GREATER_LOWER | GREATER_HIGHER,
                                   [GT / 2] = GREATER_LOWER | GREATER_HIGHER};
    return even[condition / 2] ^ (condition & 1 ? ANY_ORDER : 0);
}

static uint32_t orders_between(Range left, Range right) {
    uint32_t orders = left.low <= right.high && right.low <= left.high ? EQUAL : 0;
    if (left.low < right.high)
        orders |= LESS_LOWER | (left.low < 0 && right.high >= 0 ? LESS_HIGHER : 0);
    if (left.high > right.low)
        orders |= GREATER_HIGHER | (left.high >= 0 && right.low < 0 ? GREATER_LOWER : 0);
    /* Words of unlike signs are in the opposite order without their signs. */
    if ((left.high < 0 && right.low >= 0) || (left.low >= 0 && right.high < 0))
        orders &= LESS_HIGHER | GREATER_LOWER;
    return orders;
}

static Decision judge(uint32_t possible, Condition condition) {
    uint32_t meeting = orders_of(condition);
    return (possible & meeting) == 0 ? DECIDED_FALSE : (possible & ~meeting) == 0 ? DECIDED_TRUE : UNDECIDED;
}

Decision facts_decide(Condition condition, Node *left, Node *right, Point point) {
    if (left == right)
        return judge(EQUAL, condition);
    if (left->operation == IR_CONSTANT) {
        Node *constant = left;
        left = right;
        right = constant;
        condition = condition_mirror(condition);
    }
    uint32_t possible = ANY_ORDER;
    if (left->operation == IR_CONSTANT || (left->flags & NODE_NOT_NULL && node_is(right, 0)))
        possible &= ~EQUAL;
    EACH_FACT(fact, left) {
        if (fact->condition < ALWAYS && node_resolve(fact->other) == right && fact_holds(fact, point))
            possible &= orders_of(fact->condition);
    }
    Decision decision = judge(possible, condition);
    if (decision != UNDECIDED || left->kind == KIND_REFERENCE)
        return decision;
    return judge(possible & orders_between(facts_range(left, point), facts_range(right, point)), condition);
}

bool facts_not_null(const Node *object, Point point) {
    if (object->flags & NODE_NOT_NULL)
        return true;
    EACH_FACT(fact, object) {
        if (fact->condition == NE && node_is(fact->other, 0) && fact_holds(fact, point))
            return true;
    }
    return false;
}

bool facts_has_no_subclasses(const Class *class) {
    while (class_is_array(class))
        class = class->element;
    return class_is_primitive(class) || class->access & ACCESS_FINAL;
}

const Class *facts_exact_class(const Node *object, Point point) {
    if (object->class != NULL && (object->flags & NODE_EXACT || facts_has_no_subclasses(object->class)))
        return object->class;
    EACH_FACT(fact, object) {
        if ((fact->condition == FACT_EXACT ||
             (fact->condition == FACT_INSTANCE && facts_has_no_subclasses(fact->class))) &&
            fact_holds(fact, point))
            return fact->class;
    }
    return NULL;
}

bool facts_is_instance(const Node *object, const Class *class, Point point) {
    if (node_is(object, 0) || (class->super == NULL && class->kind == 'L') ||
        (object->class != NULL && class_is_subtype(object->class, class)))
        return true;
    EACH_FACT(fact, object) {
        if (fact->condition >= FACT_INSTANCE && fact_holds(fact, point) &&
            class_is_subtype(fact->class, class))
            return true;
    }
    return false;
}
