/* Joins nodes that one instruction can do, and spells out addresses that none can. */
#include "vm/compile/improve/improve.h"

enum { REMEMBERED_ADDRESSES = 4, LARGEST_OFFSET = 255 };

/* What has been made for an original, such as a constant's twin for the FPU. */
typedef struct Made {
    struct Made *next;
    const Node *original;
    const void *purpose;
    Node *node;
} Made;

typedef struct {
    Graph *graph;
    Block *block;
    Node **link;       /* To the present node. */
    Node **check_link; /* To the last check of the block that does not come back. */
    Made *made;
    /* Pointers into objects, which must not outlast a place where those move. */
    Node *addresses[REMEMBERED_ADDRESSES];
    uint32_t address_count;
} Selector;

static Made *made_for(Selector *selector, const Node *original, const void *purpose) {
    Made *made = selector->made;
    while (made != NULL && (made->original != original || made->purpose != purpose))
        made = made->next;
    if (made == NULL) {
        made = graph_allocate(selector->graph, sizeof *made);
        *made = (Made){selector->made, original, purpose, NULL};
        selector->made = made;
    }
    return made;
}

static Node *twin_of(Selector *selector, const Node *constant, uint32_t added, uint32_t flags) {
    Made *made = made_for(selector, constant, (const void *)(uintptr_t)added);
    if (made->node == NULL) {
        made->node = graph_node(selector->graph, IR_CONSTANT, 0, NULL);
        made->node->detail = constant->detail;
        made->node->value = constant->value;
        made->node->shift = (uint8_t)added;
        made->node->flags = (uint16_t)flags;
    }
    return made->node;
}

static Node *insert(Selector *selector, Operation operation, uint32_t count, Node *const *inputs) {
    Node *node = graph_node(selector->graph, operation, count, inputs);
    node->kind = KIND_NUMBER;
    node->flags = NODE_PURE;
    node->block = selector->block;
    node->next = *selector->link;
    *selector->link = node;
    selector->link = &node->next;
    return node;
}

static Node *insert_once(Selector *selector, Operation operation, Node *left, Node *right, uint32_t shift) {
    for (uint32_t i = 0; i < selector->address_count && i < REMEMBERED_ADDRESSES; i++) {
        Node *known = selector->addresses[i];
        if (known->operation == operation && known->inputs[0] == left && known->inputs[1] == right &&
            known->shift == shift)
            return known;
    }
    Node *node = insert(selector, operation, 2, (Node *[]){left, right});
    node->shift = (uint8_t)shift;
    return selector->addresses[selector->address_count++ % REMEMBERED_ADDRESSES] = node;
}

/* A load waits a cycle for an address that the instruction before it makes, so that goes before the bounds'
 * check. */
static Node *address_of(Selector *selector, Node *array, Node *index, uint32_t scale) {
    Node **link = selector->link, **earlier = selector->check_link;
    if (earlier == NULL || &(*earlier)->next != link || !OPTION(selector->graph->options, has_thumb_2))
        return insert_once(selector, IR_ADD, array, index, scale);
    selector->link = earlier;
    Node *address = insert_once(selector, IR_ADD, array, index, scale);
    selector->link = link;
    return address;
}

/* The address of the array's first element, if that can be kept at hand. */
static Node *elements_of(Selector *selector, Node *array) {
    if (array->operation == IR_CONSTANT)
        return array->detail == CONSTANT_POINTER ? twin_of(selector, array, ARRAY_HEADER_SIZE, 0) : NULL;
    const Loop *loop = selector->block->loop;
    if (loop == NULL || loop->moves_objects || loop_has(loop, array) || selector->block->is_cold)
        return NULL;
    Made *made = made_for(selector, array, loop);
    if (made->node == NULL) {
        Graph *graph = selector->graph;
        graph->block = loop_preheader(loop);
        made->node = graph_append(
            graph, graph_node(graph, IR_ADD, 2, (Node *[]){array, graph_number(graph, ARRAY_HEADER_SIZE)}));
        made->node->flags = NODE_PURE;
    }
    return made->node;
}

/* Whether the access can add so many elements to its address itself. */
static bool folds(const Selector *selector, int32_t elements, const Node *access) {
    int32_t offset = access->value + elements * (1 << access->shift);
    if (elements < -LARGEST_OFFSET || elements > LARGEST_OFFSET)
        return false;
    if (OPTION(selector->graph->options, has_thumb_2))
        return offset >= (access->flags & NODE_FLOATING ? 0 : -LARGEST_OFFSET) && offset <= LARGEST_OFFSET;
    return offset >= 0 && offset < 32 << thumb_transfer_scale(access->detail);
}

/* Statics that lie close share one address. */
static void select_static(Selector *selector, Node *access) {
    const CompileOptions *options = selector->graph->options;
    uint32_t address = (uint32_t)access->inputs[0]->value;
    uint32_t distance = OPTION(options, anchor) != NULL ? options->anchor(options->context, &address)
                                                        : address % ANCHOR_REACH;
    access->value += (int32_t)distance;
    access->inputs[0] =
        graph_constant(selector->graph, CONSTANT_POINTER,
                       (int32_t)(OPTION(options, anchor) != NULL ? address : address - distance));
}

static void select_address(Selector *selector, Node *access) {
    bool is_store = access->operation == IR_STORE;
    if (access->flags & NODE_IS_STATIC)
        return select_static(selector, access);
    if (access->operands - is_store != 2)
        return;
    Node *index = access->inputs[1], *stored = access->inputs[access->operands - 1];
    uint32_t scale = access->shift;
    if (node_has_number(index, IR_ADD) && index->uses <= 1 + (scale == 3) &&
        folds(selector, index->inputs[1]->value, access)) {
        access->value += index->inputs[1]->value * (1 << scale);
        index = index->inputs[0];
    }
    if (node_is_number(index)) {
        index = graph_number(selector->graph, (int32_t)((uint32_t)index->value << scale));
        scale = 0;
    }
    if (!OPTION(selector->graph->options, has_thumb_2) && scale != 0) {
        index = insert_once(selector, IR_SHL, index, graph_number(selector->graph, (int32_t)scale), 0);
        scale = 0;
    }
    /* The FPU's loads and stores take no index. */
    bool takes_index = access->value == ARRAY_HEADER_SIZE && access->shift != 3 &&
                       !((is_store ? stored : access)->flags & NODE_FLOATING);
    Node *elements = takes_index ? elements_of(selector, access->inputs[0]) : NULL;
    access->shift = elements != NULL ? (uint8_t)scale : 0;
    if (elements != NULL) {
        access->inputs[0] = elements;
        access->inputs[1] = index;
        access->value = 0;
    } else {
        access->inputs[0] = address_of(selector, access->inputs[0], index, scale);
        access->inputs[1] = stored;
        access->count = --access->operands;
    }
}

/* Whether the node's one user may do its work too. Moving work into a loop would not pay. */
static bool can_join(const Node *node, const Node *user) {
    return node->uses == 1 && node->block != NULL && node->block->loop == user->block->loop &&
           node->shift == 0;
}

/*
 * An instruction shifts only a register, and would take a constant as it is. An operation on two constants is
 * left where a loop's phi has turned out to be one.
 */
static bool is_variable_with_number(const Node *node) {
    return node->inputs[0]->operation != IR_CONSTANT && node_is_number(node->inputs[1]);
}

static bool is_shift(const Node *node) {
    return node->operation >= IR_SHL && node->operation <= IR_ROTATE && is_variable_with_number(node);
}

static void swap_operands(Node *node) {
    Node *left = node->inputs[0];
    node->inputs[0] = node->inputs[1];
    node->inputs[1] = left;
}

static void set_operands(Graph *graph, Node *node, Operation operation, uint32_t count, Node *const *inputs) {
    Node **copy = graph_allocate(graph, count * sizeof(Node *));
    node->operation = operation;
    node->inputs = memmove(copy, inputs, count * sizeof(Node *));
    node->count = node->operands = (uint16_t)count;
}

static void join_shift(Node *node) {
    static const uint8_t kinds[] = {SHIFT_LSL, SHIFT_LSR, SHIFT_ASR, SHIFT_ROR};
    _Static_assert(IR_USHR == IR_SHL + 1 && IR_SHR == IR_SHL + 2 && IR_ROTATE == IR_SHL + 3, "as in `kinds`");
    bool has_right = is_shift(node->inputs[1]) && can_join(node->inputs[1], node);
    if (node->inputs[0]->operation == IR_CONSTANT || node->inputs[1]->operation == IR_CONSTANT ||
        (!has_right && !(is_shift(node->inputs[0]) && can_join(node->inputs[0], node))))
        return;
    if (!has_right) {
        swap_operands(node);
        node->operation = node->operation == IR_SUB ? IR_REVERSE_SUB : node->operation;
    }
    const Node *shift = node->inputs[1];
    node->shift = (uint8_t)thumb_shifted(kinds[shift->operation - IR_SHL], (uint32_t)shift->inputs[1]->value);
    node->inputs[1] = shift->inputs[0];
}

static bool join_product(Graph *graph, Node *node) {
    for (uint32_t i = 2; i-- > (node->operation == IR_SUB);) {
        const Node *product = node->inputs[i];
        if (product->operation == IR_MUL && can_join(product, node) &&
            node->inputs[!i]->operation != IR_CONSTANT) {
            set_operands(graph, node, node->operation == IR_ADD ? IR_MUL_ADD : IR_MUL_SUB, 3,
                         (Node *[]){product->inputs[0], product->inputs[1], node->inputs[!i]});
            return true;
        }
    }
    return false;
}

/* One more or less than a power of two. */
static void multiply_by_shift(Node *node) {
    uint32_t factor = (uint32_t)node->inputs[1]->value;
    bool adds = ((factor - 1) & (factor - 2)) == 0;
    if (factor < 3 || factor > INT32_MAX || (!adds && (factor & (factor + 1)) != 0))
        return;
    node->operation = adds ? IR_ADD : IR_REVERSE_SUB;
    node->inputs[1] = node->inputs[0];
    node->shift = (uint8_t)__builtin_ctz(adds ? factor - 1 : factor + 1);
}

static void select_and(Selector *selector, Node *node) {
    Node *left = node->inputs[0];
    uint32_t mask = node_is_number(node->inputs[1]) ? (uint32_t)node->inputs[1]->value : 0;
    bool is_signed_load = left->operation == IR_LOAD && (left->detail == LDRSB || left->detail == LDRSH);
    if (is_signed_load && left->uses == 1 && mask != 0 && mask < 1U << (left->detail == LDRSB ? 8 : 16)) {
        left->detail = left->detail == LDRSB ? LDRB : LDRH;
        if (mask == (left->detail == LDRB ? UINT8_MAX : UINT16_MAX))
            node->same = left;
    } else if (mask != 0 && (mask & (mask + 1)) == 0 && can_join(left, node) &&
               (node_has_number(left, IR_USHR) || node_has_number(left, IR_SHR)) &&
               left->inputs[1]->value <= __builtin_clz(mask)) {
        node->detail = (uint8_t)(32 - __builtin_clz(mask));
        node->value = left->inputs[1]->value;
        set_operands(selector->graph, node, IR_BITS, 1, left->inputs);
    } else if (mask == 0) {
        for (uint32_t i = 0; i < 2 && node->operation == IR_AND; i++) {
            const Node *flipped = node->inputs[i];
            if (flipped->operation == IR_XOR && node_is(flipped->inputs[1], -1) && can_join(flipped, node))
                set_operands(selector->graph, node, IR_AND_NOT, 2,
                             (Node *[]){node->inputs[!i], flipped->inputs[0]});
        }
    }
}

static void select_wide_sum(Graph *graph, Node *node) {
    for (uint32_t i = 0; i < 4 && node->operation == IR_WIDE_ADD; i += 2) {
        const Node *product = node->inputs[i], *high = node->inputs[i + 1];
        /* The product's other use is its own high word. */
        if (product->operation == IR_WIDE_MUL && product->count == 2 && product->uses == 2 &&
            high == product->next && high->operation == IR_HIGH && can_join(high, node)) {
            node->detail = product->detail;
            set_operands(
                graph, node, IR_WIDE_MUL, 4,
                (Node *[]){product->inputs[0], product->inputs[1], node->inputs[2 - i], node->inputs[3 - i]});
        }
    }
}

static void select_comparison(Selector *selector, Node *node) {
    if (node->operation == IR_CHECK && node->value == ROUTINE_POLL) {
        Node *signal = node->inputs[0] = insert(selector, IR_LOAD, 1, node->inputs);
        signal->detail = LDRB;
        signal->value = VM_ANY_SIGNAL;
    }
    if (node->flags & NODE_FLOATING && node->operation == IR_IF)
        return;
    if (node->operation == IR_IF && node->operands == 4)
        return;
    if (node->inputs[0]->operation == IR_CONSTANT) {
        swap_operands(node);
        node->detail = condition_mirror(node->detail);
    }
    Node *left = node->inputs[0];
    /* A load without the sign has more forms. */
    if (left->operation == IR_LOAD && left->detail == LDRSB && left->uses == 1 && node->detail <= NE &&
        node_is_number(node->inputs[1]) && (uint32_t)node->inputs[1]->value <= INT8_MAX)
        left->detail = LDRB;
    if (node->operation != IR_SELECT && node->detail <= NE && node_is(node->inputs[1], 0) &&
        left->operation == IR_AND && can_join(left, node)) {
        node->flags |= NODE_TESTS_BITS;
        node->inputs[0] = left->inputs[0];
        node->inputs[1] = left->inputs[1];
    }
}

static void select_node(Selector *selector, Node *node) {
    Graph *graph = selector->graph;
    for (uint32_t i = 0; i < node->operands; i++)
        node->inputs[i] = node_resolve(node->inputs[i]);
    if (node->operation == IR_LOAD || node->operation == IR_STORE)
        select_address(selector, node);
    else if (node->operation == IR_AND)
        select_and(selector, node);
    else if (node->operation == IR_WIDE_ADD)
        select_wide_sum(graph, node);
    else if (node->operation == IR_CHECK || node->operation == IR_IF || node->operation == IR_SELECT)
        select_comparison(selector, node);
    if (node->operation == IR_CHECK && !node_resumes(node))
        selector->check_link = selector->link;
    if (node_moves_objects(node))
        selector->address_count = 0;
    if (!OPTION(graph->options, has_thumb_2) || node->same != NULL)
        return;
    if (node->operation == IR_MUL && is_variable_with_number(node))
        multiply_by_shift(node);
    else if (node->operation == IR_ADD || node->operation == IR_SUB
                 ? !join_product(graph, node)
                 : node->operation >= IR_AND && node->operation <= IR_XOR)
        join_shift(node);
}

static void want_floating(Selector *selector, Node **input) {
    Node *node = *input;
    if (node_is_number(node))
        *input = twin_of(selector, node, 0, NODE_FLOATING);
    else if (node->operation == IR_PHI ||
             (node->operation == IR_LOAD && node->detail == LDR && !(node->flags & NODE_ORDERED)))
        node->flags |= NODE_FLOATING;
}

static void find_floats_of(Selector *selector, Node *node) {
    bool is_operation = node->operation == IR_FLOAT;
    if (is_operation && node->detail != FLOAT_TO_INT)
        node->flags |= NODE_FLOATING;
    if (is_operation ? node->detail != FLOAT_FROM_INT
                     : node->operation == IR_IF && node->flags & NODE_FLOATING && node->count == 2)
        for (uint32_t i = 0; i < node->count; i++)
            want_floating(selector, &node->inputs[i]);
}

/* Any value may lie in either kind of register, so this only spares moves. */
static void find_floats(Selector *selector) {
    EACH_BLOCK(block, selector->graph) {
        EACH_NODE(node, block->first) {
            find_floats_of(selector, node);
        }
        find_floats_of(selector, block->end);
    }
    EACH_BLOCK(block, selector->graph) {
        EACH_NODE(phi, block->phis) {
            for (uint32_t i = 0; i < phi->count; i++)
                phi->flags |= phi->inputs[i]->flags & NODE_FLOATING;
            for (uint32_t i = 0; phi->flags & NODE_FLOATING && i < phi->count; i++)
                want_floating(selector, &phi->inputs[i]);
        }
    }
}

/* A sum of longs whose high word nothing uses is a sum of ints, and then its operands' high words may be
 * unused too. */
static bool narrow_wide_sum(Graph *graph, Node *node) {
    if ((node->operation != IR_WIDE_ADD && node->operation != IR_WIDE_SUB) || node_high(node) != NULL)
        return false;
    set_operands(graph, node, node->operation == IR_WIDE_ADD ? IR_ADD : IR_SUB, 2,
                 (Node *[]){node->inputs[0], node->inputs[2]});
    return true;
}

/* No back end can encode a mask of no bits or a shift by none, which a loop's phi may turn out to be. */
static bool drop_trivial(Node *node) {
    if (node->operation < IR_AND || node->operation > IR_ROTATE)
        return false;
    bool is_and = node->operation == IR_AND;
    Node *right = node_input(node, 1);
    if (node_is(right, 0))
        node->same = node_input(node, is_and);
    else if (is_and && node_is(right, -1))
        node->same = node_input(node, 0);
    return node->same != NULL;
}

static bool reduce_nodes(Graph *graph) {
    bool has_changed = false;
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            has_changed |= narrow_wide_sum(graph, node) || drop_trivial(node);
        }
    }
    return has_changed;
}

void select_instructions(Graph *graph) {
    Selector selector = {.graph = graph};
    while (reduce_nodes(graph))
        graph_sweep(graph);
    if (OPTION(graph->options, has_float_unit))
        find_floats(&selector);
    EACH_BLOCK(block, graph) {
        selector.block = block;
        selector.address_count = 0;
        selector.check_link = NULL;
        for (selector.link = &block->first; *selector.link != NULL; selector.link = &(*selector.link)->next)
            select_node(&selector, *selector.link);
        if (block->end->operation == IR_IF)
            select_node(&selector, block->end);
    }
}
