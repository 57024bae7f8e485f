/*
 * An object that escapes only on some paths is copied there, just before the call or the return that lets it
 * go. The original then escapes nowhere. Every reference that is live at such a place is known to be one, so
 * an allocation is safe there. It keeps the original's site, and with it the trace of an OutOfMemoryError.
 */
#include "vm/compile/ahead/passes.h"

enum { MOST_COPIES = 2, MOST_FIELDS = 8, MOST_OBJECTS_TRIED = 64 };

typedef struct {
    Graph *graph;
    Node *object;
    Node *escapes[MOST_COPIES];
    uint32_t escape_count;
    const Node *stores[MOST_FIELDS]; /* One for each offset. */
    uint32_t store_count;
    bool *follows_escape; /* By the number of a block. */
} Sinking;

static bool uses(const Node *user, const Node *object) {
    for (uint32_t i = 0; i < user->count; i++)
        if (user->inputs[i] == object)
            return true;
    return false;
}

/* Of the escapes that have been found, which all come earlier in the graph. */
static bool is_under_escape(const Sinking *sinking, const Block *block) {
    for (uint32_t i = 0; i < sinking->escape_count; i++)
        if (block_dominates(sinking->escapes[i]->block, block))
            return true;
    return false;
}

/* Marks what the block leads to before the object is made anew. */
static void mark_following(const Sinking *sinking, const Block *block) {
    for (uint32_t i = 0; i < block->to_count; i++) {
        const Block *next = block->to[i];
        if (next != sinking->object->block && !sinking->follows_escape[next->number]) {
            sinking->follows_escape[next->number] = true;
            mark_following(sinking, next);
        }
    }
}

static bool covers(const Node *store, int32_t offset) {
    return (uint32_t)(offset - store->value) < 1U << thumb_transfer_scale(store->detail);
}

/* A store that never runs, being meant for another class, may lie across the object's own fields. */
static bool note_store(Sinking *sinking, const Node *store) {
    for (uint32_t i = 0; i < sinking->store_count; i++)
        if (covers(sinking->stores[i], store->value) || covers(store, sinking->stores[i]->value))
            return sinking->stores[i]->detail == store->detail;
    if (sinking->store_count == MOST_FIELDS)
        return false;
    sinking->stores[sinking->store_count++] = store;
    return true;
}

static bool allows_use(Sinking *sinking, Node *user) {
    const Node *object = sinking->object;
    if (user->operation == IR_RETURN || (user->operation == IR_CALL && node_moves_objects(user))) {
        if (sinking->escape_count == MOST_COPIES || user->block == object->block ||
            (user->site != NULL && user->site->flags & SITE_COVERED))
            return false;
        sinking->escapes[sinking->escape_count++] = user;
        mark_following(sinking, user->block);
        return true;
    }
    if (user->operation == IR_STORE)
        return store_value(user) != object && escape_allows_store(user) && note_store(sinking, user);
    return user->operation == IR_LOAD && !access_is_indexed(user);
}

/* Notes the escapes, and marks the blocks that use the original. */
static bool allows_block(Sinking *sinking, Block *block, bool *uses_original) {
    for (Node *node = block->first;; node = node->next) {
        Node *user = node != NULL ? node : block->end;
        if (uses(user, sinking->object) && !node_is_poll(user) && !is_under_escape(sinking, block)) {
            uses_original[block->number] = true;
            if (!allows_use(sinking, user))
                return false;
        }
        if (node == NULL)
            return true;
    }
}

/* Whether some path from the block gets to a return, or to the next such object, without an escape. */
static bool can_avoid_escapes(const Sinking *sinking, const Block *block, bool *is_searched) {
    if (is_searched[block->number] || is_under_escape(sinking, block))
        return false;
    is_searched[block->number] = true;
    for (uint32_t i = 0; i < block->to_count; i++)
        if (block->to[i] == sinking->object->block || can_avoid_escapes(sinking, block->to[i], is_searched))
            return true;
    return block->end->operation == IR_RETURN;
}

static bool *flags_for_blocks(Graph *graph) {
    return graph_allocate(graph, graph->block_count + 1);
}

static bool can_sink(Sinking *sinking) {
    Graph *graph = sinking->graph;
    bool *uses_original = flags_for_blocks(graph);
    sinking->follows_escape = flags_for_blocks(graph);
    for (Block *block = sinking->object->block; block != NULL; block = block->next)
        if (!allows_block(sinking, block, uses_original))
            return false;
    EACH_BLOCK(block, graph) {
        EACH_NODE(phi, block->phis) {
            if (uses(phi, sinking->object))
                return false;
        }
        if (uses_original[block->number] && sinking->follows_escape[block->number])
            return false;
    }
    return sinking->escape_count != 0 &&
           can_avoid_escapes(sinking, sinking->object->block, flags_for_blocks(graph));
}

static void copy_fields(const Sinking *sinking, Block *block, Node *copy) {
    for (uint32_t i = 0; i < sinking->store_count; i++) {
        const Node *model = sinking->stores[i];
        Node *load = blocks_add_load(sinking->graph, block, model, sinking->object);
        load->detail = model->detail == STR ? LDR : model->detail == STRH ? LDRH : LDRB;
        load->flags |= model->flags & NODE_IS_ELEMENT;
        load->kind = model->flags & NODE_REFERENCE_STORE ? KIND_REFERENCE : KIND_NUMBER;
        Node *store = blocks_add_copy(sinking->graph, block, model);
        store->inputs[0] = copy;
        store->inputs[1] = load;
    }
}

static void rename_in(Node *user, const Node *object, Node *copy) {
    for (uint32_t i = 0; i < user->count; i++)
        user->inputs[i] = user->inputs[i] == object ? copy : user->inputs[i];
}

static void copy_before(const Sinking *sinking, Node *escape) {
    Block *block = escape->block;
    Node **link = &block->first, **tail = block->tail;
    while (*link != NULL && *link != escape)
        link = &(*link)->next;
    Node *rest = *link;
    block->tail = link;
    Node *copy = blocks_add_copy(sinking->graph, block, sinking->object);
    copy_fields(sinking, block, copy);
    if (rest != NULL) {
        EACH_NODE(made, copy) {
            made->position = rest->position;
        }
        *block->tail = rest;
        block->tail = tail;
    }
    for (Block *later = block; later != NULL; later = later->next) {
        if (!block_dominates(block, later))
            continue;
        EACH_NODE(user, later == block ? rest : later->first) {
            rename_in(user, sinking->object, copy);
        }
        rename_in(later->end, sinking->object, copy);
    }
}

bool sink_objects(Graph *graph) {
    uint32_t tried = 0;
    bool has_sunk = false;
    EACH_BLOCK(block, graph) {
        EACH_NODE(object, block->first) {
            /* A handler would need the frames as they were where the original was made. */
            if (!escape_is_candidate(object) || object->site->flags & SITE_COVERED ||
                tried++ >= MOST_OBJECTS_TRIED)
                continue;
            Sinking sinking = {.graph = graph, .object = object};
            if (!can_sink(&sinking))
                continue;
            for (uint32_t i = 0; i < sinking.escape_count; i++)
                copy_before(&sinking, sinking.escapes[i]);
            has_sunk = true;
        }
    }
    graph_sweep(graph);
    return has_sunk;
}
