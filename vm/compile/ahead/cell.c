#include "vm/compile/ahead/cell.h"

#include "vm/compile/graph/available.h"
#include "vm/compile/graph/fold.h"

/* So that time stays linear. */
enum { MOST_BLOCKS_SEARCHED = 96 };

/* One question, and what the paths to it have shown. */
typedef struct {
    Cell *cell;
    const Node *access;
    const Block *searched[MOST_BLOCKS_SEARCHED];
    uint32_t searched_count;
    Node *first; /* Of the values that were found. */
    Kind kind;
    bool has_unknown; /* One of them is of no known kind. */
    bool differs;
    bool moves_objects;
    bool calls;
    bool loads_first; /* The value from before that loop has yet to be loaded. */
} Search;

/* At one place they may be two classes' fields or elements, which different things overwrite. */
static bool are_alike(const Node *one, const Node *other) {
    return one->alias == other->alias && one->kind == other->kind &&
           !((one->flags ^ other->flags) & NODE_STABLE);
}

Cell *cell_find(Graph *graph, Cell **list, const Node *access, Node *base, bool is_private) {
    Node *inputs[] = {base, access_is_indexed(access) ? node_input(access, 1) : NULL};
    Node load = *access;
    load.operation = IR_LOAD;
    load.count = load.operands = 1 + (inputs[1] != NULL);
    load.inputs = inputs;
    for (Cell *cell = *list; cell != NULL; cell = cell->next)
        if (available_is_same(&cell->access, &load) && (is_private || are_alike(&cell->access, &load)))
            return cell;
    load.inputs = memcpy(graph_allocate(graph, sizeof inputs), inputs, sizeof inputs);
    Cell *cell = graph_allocate(graph, sizeof *cell);
    *cell = (Cell){*list, graph, load, is_private,
                   graph_allocate(graph, (graph->block_count + 1) * sizeof(Node *))};
    return *list = cell;
}

/* A poll that is only there until the loops have been improved. */
static bool is_idle(const Graph *graph, const Node *node) {
    return node->flags & NODE_PURE || (node_is_poll(node) && !graph->options->polls);
}

static bool may_change(const Cell *cell, const Node *node) {
    const Node *access = &cell->access;
    if (cell->is_private || node->operation <= IR_LOAD || is_idle(cell->graph, node))
        return false;
    if (node_moves_objects(node) && available_may_be_cleared(access, access))
        return true;
    if (node->operation != IR_STORE)
        return !(access->flags & NODE_STABLE) && available_alias(access) & node->alias;
    return available_after(cell->graph, &(Available){NULL, access, graph_number(cell->graph, 0)}, node) ==
           NULL;
}

/* What the last of a block's nodes to bear on the cell has left there. */
typedef struct {
    const Node *source; /* NULL if none does. */
    Node *value;        /* NULL if that is not known. */
    bool moves_objects; /* Since then. */
    bool calls;
} Trace;

static Trace trace(const Cell *cell, const Block *block, const Node *before) {
    const Node *access = &cell->access;
    const Node *base = node_input(access, 0), *index = node_input(access, access->count - 1U);
    Trace last = {.source = base->block == block ? base : index->block == block ? index : NULL};
    for (Node *node = block->first; node != before; node = node->next) {
        if (node == base || node == index) {
            /* A call is not taken to change a stable field, although a constructor does. */
            bool is_zero =
                node_is_new(node) && node == base && (cell->is_private || !(access->flags & NODE_STABLE));
            last = (Trace){.source = node, .value = is_zero ? graph_number(cell->graph, 0) : NULL};
        } else if (node_is_access(node) && !(node->flags & NODE_ORDERED) && available_is_same(node, access) &&
                   (node->operation == IR_STORE || (!cell->is_private && !(node->flags & NODE_PURE)))) {
            last = (Trace){.source = node,
                           .value = node->operation == IR_STORE ? store_value(node) : node_resolve(node)};
        } else if (may_change(cell, node)) {
            last = (Trace){.source = node};
        } else if (!is_idle(cell->graph, node)) {
            last.moves_objects |= node_moves_objects(node);
            last.calls |= node->operation == IR_CALL && !block->is_cold;
        }
    }
    return last;
}

/* Under a test of its class that has yet to be made, an object may have something else at the offset. */
static bool has_same_class_at(const Node *access, Point point) {
    for (const Fact *fact = node_input(access, 0)->facts; fact != NULL; fact = fact->next)
        if (fact->condition >= FACT_INSTANCE && fact_holds(fact, point_before(access)) &&
            !fact_holds(fact, point))
            return false;
    return true;
}

static bool note_value(Search *search, Node *value, Point point) {
    search->differs |= search->first != NULL && search->first != value;
    search->first = value;
    if (node_is(value, 0))
        return true;
    if (value->kind == KIND_UNKNOWN) {
        search->has_unknown = true;
        return has_same_class_at(search->access, point);
    }
    if (search->kind == KIND_UNKNOWN)
        search->kind = available_is_of_kind(value, KIND_NUMBER) ? KIND_NUMBER : KIND_REFERENCE;
    return available_is_of_kind(value, search->kind);
}

static bool is_own_preheader(const Search *search, const Block *block) {
    const Loop *loop = search->access != NULL ? search->access->block->loop : NULL;
    return loop != NULL && block == loop_preheader(loop);
}

/* A field that each round stores can be carried to the next in a register, if the first finds it there too.
 */
static bool can_load_first(const Search *search, const Block *preheader) {
    const Node *access = search->access, *base = node_input(access, 0);
    return access->operation == IR_LOAD && access->detail == LDR && !(access->flags & NODE_IS_ELEMENT) &&
           !access->block->loop->has_inner &&
           block_dominates(access->block, loop_latch(access->block->loop)) &&
           facts_not_null(base, point_at_end(preheader)) &&
           has_same_class_at(access, point_at_end(preheader));
}

static bool is_known(Search *search, const Block *block, const Node *before) {
    Trace last = trace(search->cell, block, before);
    if (before == NULL && last.value == NULL && is_own_preheader(search, block) &&
        can_load_first(search, block))
        return search->loads_first = search->has_unknown = search->differs = true;
    search->moves_objects |= last.moves_objects;
    search->calls |= last.calls;
    if (last.source != NULL)
        return last.value != NULL && note_value(search, last.value, point_before(last.source));
    Node *known = search->cell->at_start[block->number];
    if (known != NULL)
        return note_value(search, node_resolve(known), (Point){block, 0});
    for (uint32_t i = 0; i < search->searched_count; i++)
        if (search->searched[i] == block)
            return true;
    if (block->from_count == 0 || search->searched_count == MOST_BLOCKS_SEARCHED)
        return false;
    search->searched[search->searched_count++] = block;
    for (uint32_t i = 0; i < block->from_count; i++)
        if (!is_known(search, block->from[i], NULL))
            return false;
    return true;
}

static Node *with_kind(Node *value, Kind kind) {
    value = node_resolve(value);
    if (value->kind == KIND_UNKNOWN)
        value->kind = kind;
    return value;
}

static Node *make_value(Search *search, Block *block, const Node *before) {
    Cell *cell = search->cell;
    Trace last = trace(cell, block, before);
    if (before == NULL && last.value == NULL && search->loads_first && is_own_preheader(search, block))
        last.value = blocks_add_load(cell->graph, block, search->access, node_input(search->access, 0));
    if (last.value != NULL)
        return with_kind(last.value, search->kind);
    Node **known = &cell->at_start[block->number];
    if (*known != NULL)
        return with_kind(*known, search->kind);
    if (block->from_count == 1)
        return *known = make_value(search, block->from[0], NULL);
    Node *phi = *known = blocks_add_phi(cell->graph, block, search->kind);
    for (uint32_t i = 0; i < phi->count; i++)
        phi->inputs[i] = make_value(search, block->from[i], NULL);
    return blocks_settle_phi(phi);
}

Node *cell_private_value(Cell *cell, Block *block, const Node *before, Kind kind) {
    return node_resolve(make_value(&(Search){.cell = cell, .kind = kind}, block, before));
}

Node *cell_value(Cell *cell, const Node *access, bool only_constant) {
    Search search = {
        .cell = cell, .access = access, .kind = access->operation == IR_LOAD ? access->kind : KIND_UNKNOWN};
    if (!is_known(&search, access->block, access) || search.first == NULL)
        return NULL;
    if (!search.differs && search.first->operation == IR_CONSTANT)
        return search.first;
    if (only_constant || (search.moves_objects && search.kind == KIND_UNKNOWN))
        return NULL;
    /* Another value's kind says nothing of an unknown one, since it may be that of another class's field. */
    if (search.has_unknown && search.kind != access->kind)
        return NULL;
    /* To keep a value across a call costs more than to load it, unless that may free an object. */
    bool may_free = node_is_new(node_input(access, 0)) || (!search.differs && node_is_new(search.first));
    if (!may_free && (search.calls || (search.differs && access->detail != LDR)))
        return NULL;
    return node_resolve(make_value(&search, access->block, access));
}

void cell_replace_load(Graph *graph, Node *load, Node *value) {
    if (load->detail == LDR)
        return graph_replace(load, value);
    bool is_signed = load->detail == LDRSB || load->detail == LDRSH;
    Node *inputs[] = {value, graph_number(graph, fold_transfer_range(load->detail).high)};
    load->inputs = memcpy(graph_allocate(graph, sizeof inputs), inputs, sizeof inputs);
    load->count = load->operands = is_signed ? 1 : 2;
    load->operation = is_signed ? IR_EXTEND : IR_AND;
    load->detail = !is_signed ? 0 : load->detail == LDRSB ? SXTB : SXTH;
    load->flags = NODE_PURE;
    load->guard = NULL;
    load->value = 0;
    load->alias = load->shift = 0;
}
