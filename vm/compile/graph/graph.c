/* Making and replacing nodes and blocks. */
#include "vm/compile/graph/graph.h"

#include "vm/front/services.h"

enum { CHUNK_SIZE = 1024 };

/* A block that has yet to join the list comes after all that have. */
enum { NOT_BEGUN = UINT16_MAX };

_Noreturn void graph_give_up(Graph *graph) {
    longjmp(graph->giving_up, 1);
}

static __attribute__((noinline)) void *allocate_slowly(Graph *graph, size_t size) {
    bool is_large = size > CHUNK_SIZE / 4;
    uint8_t *chunk = scratch_allocate(is_large ? size : CHUNK_SIZE);
    if (chunk == NULL)
        graph_give_up(graph);
    if (is_large)
        return chunk;
    graph->chunk = chunk;
    graph->chunk_left = CHUNK_SIZE - size;
    return chunk + graph->chunk_left;
}

void *graph_allocate(Graph *graph, size_t size) {
    size = (size + sizeof(void *) - 1) & -sizeof(void *);
    if (size > graph->chunk_left)
        return allocate_slowly(graph, size);
    return graph->chunk + (graph->chunk_left -= size);
}

Node *graph_node(Graph *graph, Operation operation, uint32_t count, Node *const *inputs) {
    Node *node = graph_allocate(graph, sizeof *node + count * sizeof(Node *));
    node->operation = operation;
    node->operands = node->count = (uint16_t)count;
    node->inputs = (Node **)(node + 1);
    node->range = (Range){INT32_MIN, INT32_MAX};
    for (uint32_t i = 0; inputs != NULL && i < count; i++)
        node->inputs[i] = inputs[i];
    return node;
}

Node *graph_append(Graph *graph, Node *node) {
    Block *block = node->block = graph->block;
    node->position = ++graph->node_count;
    node->next = NULL;
    *block->tail = node;
    block->tail = &node->next;
    return node;
}

/* Positions would do as well as addresses, but constants have none. No output depends on a bucket's order. */
static Node **bucket_of(Graph *graph, const Node *node) {
    uint32_t hash = node->operation + (uint32_t)node->value * 5;
    for (uint32_t i = 0; i < node->count; i++)
        hash = hash * 3 + (uint32_t)((uintptr_t)node->inputs[i] >> 2);
    return &graph->buckets[(hash ^ hash >> 6) % GRAPH_BUCKETS];
}

static bool are_equal(const Node *one, const Node *other) {
    if (one->operation != other->operation || one->value != other->value || one->detail != other->detail ||
        one->count != other->count || one->shift != other->shift || one->same != NULL)
        return false;
    /* Where an array has its length a string has its array, and code that cannot run may take one for both.
     */
    if (one->operation == IR_LOAD && one->kind != other->kind)
        return false;
    for (uint32_t i = 0; i < one->count; i++)
        if (one->inputs[i] != other->inputs[i])
            return false;
    return true;
}

Node *graph_share(Graph *graph, Node *model, bool copies) {
    Node **bucket = bucket_of(graph, model);
    for (Node *found = *bucket; found != NULL; found = found->chain)
        if (are_equal(found, model) && found != model && found->block != NULL &&
            block_dominates(found->block, graph->block))
            return found;
    if (!copies)
        return graph_append(graph, model);
    Node *node = graph_node(graph, model->operation, model->count, model->inputs);
    node->detail = model->detail;
    node->shift = model->shift;
    node->value = model->value;
    node->kind = model->kind;
    node->flags = NODE_PURE;
    node->chain = *bucket;
    *bucket = node;
    return graph_append(graph, node);
}

Node *graph_constant(Graph *graph, ConstantKind kind, int32_t value) {
    Node **bucket = &graph->buckets[((uint32_t)value ^ (uint32_t)value >> 6) % GRAPH_BUCKETS];
    for (Node *found = *bucket; found != NULL; found = found->chain)
        if (found->value == value && found->operation == IR_CONSTANT && found->detail == kind)
            return found;
    Node *node = graph_node(graph, IR_CONSTANT, 0, NULL);
    node->detail = kind;
    node->value = value;
    /* What a pointer names never moves, so the collector need not know of it. */
    node->kind = KIND_NUMBER;
    node->flags = NODE_PURE | (kind != CONSTANT_NUMBER ? NODE_NOT_NULL : 0);
    if (kind == CONSTANT_NUMBER)
        node->range = (Range){value, value};
    node->chain = *bucket;
    return *bucket = node;
}

Block *graph_block(Graph *graph, Block *from) {
    Block *block = graph_allocate(graph, sizeof *block + 2 * sizeof(Block *));
    block->tail = &block->first;
    block->number = NOT_BEGUN;
    block->from = (Block **)(block + 1);
    block->to = block->from + 1;
    if (from != NULL) {
        block->dominator = block->from[block->from_count++] = from;
        block->is_cold = from->is_cold;
    }
    return block;
}

void graph_begin(Graph *graph, Block *block) {
    graph->block = block;
    if (block->number != NOT_BEGUN)
        return;
    if (graph->block_count == NOT_BEGUN - 1)
        graph_give_up(graph);
    block->number = (uint16_t)++graph->block_count;
    *(graph->last != NULL ? &graph->last->next : &graph->first) = block;
    graph->last = block;
}

Node *graph_end(Graph *graph, Block *block, Node *end, uint32_t to_count) {
    end->block = block;
    end->position = UINT32_MAX;
    if (to_count > 1)
        block->to = graph_allocate(graph, to_count * sizeof(Block *));
    block->to_count = (uint16_t)to_count;
    return block->end = end;
}

void graph_jump(Block *from, Block *to) {
    /* Jumps are many and all alike, so they are one node. */
    static const Node jump = {.operation = IR_JUMP, .position = UINT32_MAX};
    from->end = (Node *)&jump;
    from->to_count = 1;
    from->to[0] = to;
    to->from[to->from_count++] = from;
}

void graph_replace(Node *node, Node *other) {
    node->same = other;
    if (node_is_number(other))
        return;
    bool is_constant = other->operation == IR_CONSTANT;
    if (!is_constant && node->kind > other->kind)
        other->kind = node->kind;
    Fact **link = &other->facts;
    while (*link != NULL)
        link = &(*link)->next;
    /* A constant keeps only the tests of its class, as in facts.c. */
    for (Fact *fact = node->facts; fact != NULL; fact = fact->next) {
        if (!is_constant || fact->condition >= FACT_INSTANCE) {
            *link = fact;
            link = &fact->next;
        }
    }
    *link = node->facts = NULL;
}

Condition condition_mirror(Condition condition) {
    static const uint8_t mirrored[] = {[EQ] = EQ, [NE] = NE, [HS] = LS, [LO] = HI, [HI] = LO,
                                       [LS] = HS, [GE] = LE, [LT] = GT, [GT] = LT, [LE] = GE};
    return mirrored[condition];
}
