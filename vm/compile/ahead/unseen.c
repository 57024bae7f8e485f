/* What the builder asks about new objects, while the graph has only what comes before. */
#include "vm/compile/ahead/ahead.h"
#include "vm/compile/ahead/passes.h"

/* Objects that hold one another. This also ends a cycle. */
enum { LONGEST_CHAIN = 6 };

/* In nodes, so that time stays linear. */
enum { OLDEST_OBJECT = 400 };

static bool lets_escape(const Node *user, const Node *object) {
    if (user->operation == IR_STORE)
        return store_value(user) == object && !node_is_new(user->inputs[0]);
    for (uint32_t i = 0; user->operation == IR_CALL && i < user->count; i++)
        if (user->inputs[i] == object)
            return !node_calls(user, ROUTINE_CHECK_STORE);
    return false;
}

bool ahead_may_remove(const Node *node) {
    if (!escape_is_candidate(node))
        return false;
    for (const Block *block = node->block; block != NULL; block = block->next) {
        EACH_NODE(user, block->first) {
            if (lets_escape(user, node))
                return false;
        }
    }
    return true;
}

static bool has_operand(const Node *user, const Node *object) {
    for (uint32_t i = 0; i < user->operands; i++)
        if (node_input(user, i) == object)
            return true;
    return false;
}

typedef struct {
    const Graph *graph;
    const Node *call;
} Question;

static bool is_unseen(const Question *question, const Node *object, const Node *store, uint32_t depth);

/* `store`, unless it is NULL, put another object into this one, and a load of that would be a second way to
 * it. */
static bool keeps_unseen(const Question *question, const Node *user, const Node *object, const Node *store,
                         uint32_t depth) {
    if (user->operation == IR_LOAD)
        return store == NULL ||
               (user->value != store->value && !access_is_indexed(user) && !access_is_indexed(store));
    if (user->operation != IR_STORE)
        return user->operation == IR_CHECK;
    if (store_value(user) != object)
        return true;
    const Node *holder = node_input(user, 0);
    if (holder != object)
        return is_unseen(question, holder, user, depth + 1);
    return user == store || is_unseen(question, object, user, depth + 1);
}

static bool is_unseen(const Question *question, const Node *object, const Node *store, uint32_t depth) {
    if (question->graph->node_count - object->position > OLDEST_OBJECT)
        return false;
    /* The collector knows of every Reference. */
    if (!node_is_new(object) || object->class->flags & CLASS_WEAK || depth == LONGEST_CHAIN ||
        has_operand(question->call, object))
        return false;
    /* A later part of a loop, which is yet to be built, may have let it out in an earlier round. */
    for (const Loop *loop = question->graph->loops; loop != NULL; loop = loop->next)
        if (loop->header->number > object->block->number)
            return false;
    for (const Block *block = object->block; block != NULL; block = block->next) {
        EACH_NODE(phi, block->phis) {
            if (has_operand(phi, object))
                return false;
        }
        EACH_NODE(user, block->first) {
            if (has_operand(user, object) && !keeps_unseen(question, user, object, store, depth))
                return false;
        }
    }
    return true;
}

bool ahead_is_unseen(const Graph *graph, const Node *object, const Node *call) {
    return is_unseen(&(Question){graph, call}, object, NULL, 0);
}
