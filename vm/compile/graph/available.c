#include "vm/compile/graph/available.h"

/* Older entries are forgotten, so that time stays linear. */
enum { MOST_ON_CHIP = 12, MOST_AHEAD_OF_TIME = 48 };

static ALWAYS_INLINE bool is_indexed(const Node *access) {
    return access->operands - (access->operation == IR_STORE) == 2;
}

static bool has_same_address(const Node *one, const Node *other) {
    return one->value == other->value && node_input(one, 0) == node_input(other, 0) &&
           is_indexed(one) == is_indexed(other) &&
           (!is_indexed(one) || node_input(one, 1) == node_input(other, 1));
}

bool available_is_same(const Node *one, const Node *other) {
    return has_same_address(one, other) &&
           (one->operation == IR_LOAD && other->operation == IR_LOAD
                ? one->detail == other->detail
                : thumb_transfer_scale(one->detail) == thumb_transfer_scale(other->detail)) &&
           one->shift == other->shift;
}

const Available *available_find(const Available *list, const Node *load) {
    for (uint32_t left = MOST_AHEAD_OF_TIME; list != NULL && left > 0; list = list->next, left--)
        if (list->access->value == load->value && available_is_same(list->access, load))
            return list;
    return NULL;
}

const Available *available_find_at(const Available *list, const Node *load, Point point) {
    const Available *entry = available_find(list, load);
    if (entry == NULL || entry->access->block == NULL)
        return NULL;
    /* Under a test that cannot pass, code may use both the tested class's field and the object's own. */
    bool is_of_kind =
        load->kind != KIND_UNKNOWN && available_is_of_kind(node_resolve(entry->value), load->kind);
    Point earlier = point_before(entry->access);
    for (const Fact *fact = node_input(load, 0)->facts; fact != NULL; fact = fact->next)
        if (fact->condition >= FACT_INSTANCE && fact_holds(fact, point) &&
            !(is_of_kind && fact_holds(fact, earlier)))
            return NULL;
    return entry;
}

bool available_is_of_kind(const Node *value, Kind kind) {
    if (value->operation != IR_CONSTANT)
        return value->kind == kind;
    return node_is(value, 0) || node_is_number(value) == (kind == KIND_NUMBER);
}

const Available *available_add(Graph *graph, const Available *list, const Node *access, Node *value) {
    Available *entry = graph_allocate(graph, sizeof *entry);
    *entry = (Available){list, access, value};
    return entry;
}

uint32_t available_alias(const Node *load) {
    if (load->alias != (ALIAS_WORDS | ALIAS_REFERENCES) || load->kind == KIND_UNKNOWN)
        return load->alias;
    return load->kind == KIND_REFERENCE ? ALIAS_REFERENCES : ALIAS_WORDS;
}

static bool is_new(const Node *object) {
    return node_calls(object, ROUTINE_NEW) || node_calls(object, ROUTINE_NEW_ARRAY);
}

static bool may_overwrite(const Node *store, const Node *access) {
    const Node *base = node_input(store, 0), *other = node_input(access, 0);
    if (!is_indexed(store) && !is_indexed(access) && store->value != access->value)
        return false;
    if (base == other)
        return true;
    /* A parameter was there before any object that this unit makes. Statics have their addresses for bases.
     */
    return !((is_new(base) && (is_new(other) || other->operation == IR_PARAMETER)) ||
             (is_new(other) && base->operation == IR_PARAMETER) ||
             (base->operation == IR_CONSTANT && other->operation == IR_CONSTANT));
}

bool available_may_be_cleared(const Node *access, const Node *value) {
    const Node *base = node_input(access, 0);
    return access->alias == alias_of_field(OBJECT_HEADER_SIZE) && value->kind != KIND_NUMBER &&
           !(access->flags & NODE_STABLE) &&
           !(node_calls(base, ROUTINE_NEW) && !(base->class->flags & CLASS_WEAK));
}

static bool is_out_of_reach(const Graph *graph, const Node *access, const Node *call) {
#if defined(SERVES_EVERY_CORE)
    return graph->options->is_unseen != NULL && graph->options->is_unseen(graph, node_input(access, 0), call);
#else
    return (void)graph, (void)access, (void)call, false;
#endif
}

static bool outlasts(const Graph *graph, const Available *entry, const Node *node) {
    const Node *access = entry->access;
    if (node->operation == IR_STORE)
        return (available_alias(access) & node->alias) == 0 || !may_overwrite(node, access);
    if (node_moves_objects(node) &&
        (entry->value->kind == KIND_UNKNOWN || available_may_be_cleared(access, entry->value)))
        return false;
    return access->flags & NODE_STABLE || (available_alias(access) & node->alias) == 0 ||
           is_out_of_reach(graph, access, node);
}

const Available *available_after(Graph *graph, const Available *list, const Node *node) {
    uint32_t left = OPTION(graph->options, is_just_in_time) ? MOST_ON_CHIP : MOST_AHEAD_OF_TIME;
    const Available *entry = list;
    for (uint32_t unread = left; entry != NULL && unread > 0 && outlasts(graph, entry, node); unread--)
        entry = entry->next;
    if (entry == NULL)
        return list;
    const Available *kept = NULL, **link = &kept;
    for (; list != NULL && left > 0; list = list->next, left--) {
        if (outlasts(graph, list, node)) {
            *link = available_add(graph, NULL, list->access, list->value);
            link = (const Available **)&(*link)->next;
        }
    }
    return kept;
}
