/* Finds the variables that count a loop's rounds. */
#include "vm/compile/graph/available.h"
#include "vm/compile/improve/improve.h"

/* Enough for `this.items.length - 1`. */
enum { LONGEST_CHAIN = 4 };

int32_t counters_step(const Node *phi) {
    const Node *next = node_input(phi, 1);
    return node_has_number(next, IR_ADD) && node_input(next, 0) == phi ? next->inputs[1]->value : 0;
}

/* It follows only the one input that may lie in the loop. */
static bool is_steady(const Loop *loop, const Node *node) {
    for (uint32_t left = LONGEST_CHAIN; loop_has(loop, node); node = node_input(node, 0)) {
        bool is_unwritten = node->operation == IR_LOAD && !(node->flags & NODE_ORDERED) &&
                            (available_alias(node) & loop->writes) == 0;
        if (left-- == 0 || !(node->flags & NODE_PURE || is_unwritten))
            return false;
        for (uint32_t i = 1; i < node->count; i++)
            if (loop_has(loop, node_input(node, i)))
                return false;
    }
    return true;
}

static bool find_limit(const Loop *loop, Node *tested, Counter *counter) {
    for (const Fact *fact = tested->facts; fact != NULL; fact = fact->next) {
        bool ends = counter->step > 0 ? fact->condition == LT || fact->condition == LE
                                      : fact->condition == GT || fact->condition == GE;
        if (ends && fact->check == NULL && fact_holds(fact, point_at_end(loop_latch(loop))) &&
            is_steady(loop, node_resolve(fact->other))) {
            *counter =
                (Counter){counter->phi, tested, node_resolve(fact->other), counter->step, fact->condition};
            return true;
        }
    }
    return false;
}

bool counters_find(const Loop *loop, Node *phi, Counter *counter) {
    *counter = (Counter){.phi = phi, .step = counters_step(phi)};
    return counter->step != 0 &&
           (find_limit(loop, node_input(phi, 1), counter) || find_limit(loop, phi, counter));
}
