/*
 * Escape analysis. An object that is only read, written and compared is never made, and its fields become
 * values. Objects that meet in a phi share one fate. Where the phi is still tested for null, their class
 * stands in for them.
 *
 * Nothing can make an object at an exit, so one that a site records escapes. A loop's poll is the exception:
 * it gives up its state instead.
 */
#include "vm/compile/ahead/ahead.h"
#include "vm/compile/ahead/cell.h"
#include "vm/front/translate/linkage.h"

enum { MOST_CANDIDATES = 256, LONGEST_PRIVATE_ARRAY = 16 };

/* What a phi of objects has at an offset, for loads of one size. */
typedef struct Merged {
    struct Merged *next;
    int32_t offset;
    uint32_t scale;
    Node *phi;
} Merged;

/* A new object, a box, or a phi that one of those flows into. Its node is marked. */
typedef struct Candidate {
    Node *node;
    const Class *class;
    struct Candidate *leader; /* Of those that share its fate, or NULL. */
    Merged *merged;
    /* Of a leader. */
    bool escapes;
    bool has_strangers;  /* A phi also takes an object from elsewhere. */
    bool reads_unstable; /* Through a phi. */
    uint64_t read;       /* A bit for each word that is loaded. The far ones share the last. */
} Candidate;

typedef struct {
    Graph *graph;
    Candidate all[MOST_CANDIDATES];
    uint32_t count;
    Cell *cells;
} Analysis;

bool ahead_is_boxing(const Method *method) {
    const Text boxes[][2] = {{TEXT("java/lang/Integer"), TEXT("(I)")},
                             {TEXT("java/lang/Long"), TEXT("(J)")},
                             {TEXT("java/lang/Short"), TEXT("(S)")},
                             {TEXT("java/lang/Byte"), TEXT("(B)")},
                             {TEXT("java/lang/Character"), TEXT("(C)")}};
    if (!text_equal(method_name(method), TEXT("valueOf")))
        return false;
    for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++)
        if (text_equal(class_name(method->owner), boxes[i][0]))
            return text_starts_with(method_descriptor(method), boxes[i][1]);
    return false;
}

static bool is_box(const Node *node) {
    return node->operation == IR_CALL && node->detail == CALL_METHOD &&
           ahead_is_boxing(linkage_decode((uint32_t)node->value));
}

bool escape_is_candidate(const Node *node) {
    if (node_calls(node, ROUTINE_NEW))
        return !(node->class->flags & CLASS_WEAK) && !class_has_far_fields(node->class);
    return is_box(node) || (node_calls(node, ROUTINE_NEW_ARRAY) && node_is_number(node->inputs[1]) &&
                            (uint32_t)node->inputs[1]->value <= LONGEST_PRIVATE_ARRAY);
}

static Candidate *find(Analysis *analysis, const Node *node) {
    for (uint32_t i = 0; node->flags & NODE_MARKED && i < analysis->count; i++)
        if (analysis->all[i].node == node)
            return &analysis->all[i];
    return NULL;
}

static Candidate *leader_of(Candidate *candidate) {
    while (candidate->leader != NULL)
        candidate = candidate->leader;
    return candidate;
}

static void add(Analysis *analysis, Node *node, const Class *class) {
    if (analysis->count == MOST_CANDIDATES)
        return;
    node->flags |= NODE_MARKED;
    analysis->all[analysis->count++] = (Candidate){.node = node, .class = class};
}

static void add_objects(Analysis *analysis) {
    EACH_BLOCK(block, analysis->graph) {
        EACH_NODE(node, block->first) {
            if (is_box(node)) {
                node->class = ((const Method *)linkage_decode((uint32_t)node->value))->owner;
                node->flags |= NODE_NOT_NULL | NODE_EXACT;
                add(analysis, node, node->class);
            } else if (escape_is_candidate(node)) {
                add(analysis, node, node->class);
            }
        }
    }
}

static void add_phis(Analysis *analysis) {
    for (uint32_t before = 0; before != analysis->count;) {
        before = analysis->count;
        EACH_BLOCK(block, analysis->graph) {
            EACH_NODE(phi, block->phis) {
                for (uint32_t i = 0; i < phi->count && !(phi->flags & NODE_MARKED); i++)
                    if (phi->inputs[i]->flags & NODE_MARKED)
                        add(analysis, phi, find(analysis, phi->inputs[i])->class);
            }
        }
    }
}

static void unite(Analysis *analysis, Candidate *phi) {
    for (uint32_t i = 0; i < phi->node->count; i++) {
        Candidate *input = find(analysis, phi->node->inputs[i]);
        if (input != NULL && leader_of(input) != leader_of(phi))
            leader_of(input)->leader = leader_of(phi);
    }
}

/* Whether a store to the object can be reached from the block's start before the object is made anew. */
static bool is_stored_after(const Node *object, const Block *block, bool *is_searched) {
    if (block == object->block || is_searched[block->number])
        return false;
    is_searched[block->number] = true;
    EACH_NODE(node, block->first) {
        if (node->operation == IR_STORE && node->inputs[0] == object)
            return true;
    }
    for (uint32_t i = 0; i < block->to_count; i++)
        if (is_stored_after(object, block->to[i], is_searched))
            return true;
    return false;
}

/* The phi's fields are chosen where it is, so nothing may change them later. */
static void judge_phi(Analysis *analysis, const Node *phi) {
    Graph *graph = analysis->graph;
    Candidate *own = find(analysis, phi);
    for (uint32_t i = 0; i < phi->count; i++) {
        const Node *input = phi->inputs[i];
        Candidate *candidate = find(analysis, input);
        Point point = point_at_end(phi->block->from[i]);
        if (candidate != NULL) {
            leader_of(candidate)->escapes |=
                own == NULL || candidate->class != own->class || class_is_array(own->class) ||
                is_stored_after(input, phi->block, graph_allocate(graph, graph->block_count + 1));
        } else if (own != NULL && !node_is(input, 0)) {
            leader_of(own)->has_strangers = true;
            leader_of(own)->escapes |=
                !facts_not_null(input, point) || facts_exact_class(input, point) != own->class;
        }
    }
}

static uint64_t bit_of(const Node *access) {
    uint32_t word = (uint32_t)access->value / WORD_SIZE;
    return (uint64_t)1 << (word < 63 ? word : 63);
}

static bool is_header(const Node *load) {
    return load->value == 0;
}

static Kind kind_at(const Class *class, int32_t offset) {
    bool is_reference = class_is_array(class) ? !class_is_primitive(class->element)
                                              : class->reference_map >> (offset / WORD_SIZE - 1) & 1;
    return is_reference ? KIND_REFERENCE : KIND_NUMBER;
}

/* Code that a failed check keeps from running may reach for anything. */
static bool is_within(const Node *object, const Class *class, const Node *access) {
    uint32_t offset = (uint32_t)access->value;
    if (class_is_array(class))
        return access->flags & NODE_IS_ELEMENT &&
               offset - ARRAY_HEADER_SIZE < (uint32_t)object->inputs[1]->value * class->size;
    return !(access->flags & NODE_IS_ELEMENT) && offset < class->size;
}

static bool is_plain(const Node *access) {
    return !access_is_indexed(access) && !(access->flags & NODE_ORDERED);
}

bool escape_allows_store(const Node *store) {
    const Node *object = store->inputs[0];
    Kind kind = store->flags & NODE_REFERENCE_STORE ? KIND_REFERENCE : KIND_NUMBER;
    return node_is_new(object) && is_plain(store) && is_within(object, object->class, store) &&
           kind_at(object->class, store->value) == kind;
}

static bool allows_access(Candidate *candidate, const Node *access) {
    bool is_phi = candidate->node->operation == IR_PHI;
    if (access->operation == IR_STORE)
        return escape_allows_store(access);
    if (!is_plain(access) || !(is_header(access) || is_within(candidate->node, candidate->class, access)))
        return false;
    leader_of(candidate)->read |= bit_of(access);
    leader_of(candidate)->reads_unstable |= is_phi && !(access->flags & (NODE_STABLE | NODE_PURE));
    return true;
}

static bool is_comparison(const Node *node) {
    return (node->operation == IR_IF || node->operation == IR_CHECK || node->operation == IR_SELECT) &&
           node->detail <= NE;
}

static bool allows_use(Analysis *analysis, Candidate *candidate, const Node *user, uint32_t index) {
    if (index >= user->operands)
        return node_is_poll(user);
    if (node_is_access(user))
        return index == 0 ? allows_access(candidate, user) : find(analysis, user->inputs[0]) != NULL;
    if (!is_comparison(user) || index > 1)
        return false;
    /* A new object is none other. A box may be the one that its cache has. */
    const Node *other = user->inputs[!index];
    return node_is(other, 0) || (node_is_new(candidate->node) && other != candidate->node &&
                                 (other->operation != IR_PHI || find(analysis, other) == NULL));
}

static void judge_uses(Analysis *analysis, const Node *user) {
    for (uint32_t i = 0; i < user->count; i++) {
        Candidate *candidate = find(analysis, user->inputs[i]);
        if (candidate != NULL && !allows_use(analysis, candidate, user, i))
            leader_of(candidate)->escapes = true;
    }
}

/* An object that another holds can go with that one only if it is never loaded. Otherwise a later round sees.
 */
static void judge_contents(Analysis *analysis) {
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        EACH_BLOCK(block, analysis->graph) {
            EACH_NODE(node, block->first) {
                Candidate *held = node->operation == IR_STORE ? find(analysis, store_value(node)) : NULL;
                if (held == NULL || leader_of(held)->escapes)
                    continue;
                const Candidate *holder = leader_of(find(analysis, node->inputs[0]));
                if (holder->escapes || holder->read & bit_of(node)) {
                    leader_of(held)->escapes = true;
                    is_settled = false;
                }
            }
        }
    }
}

static void judge(Analysis *analysis) {
    for (uint32_t i = 0; i < analysis->count; i++)
        if (analysis->all[i].node->operation == IR_PHI)
            unite(analysis, &analysis->all[i]);
    EACH_BLOCK(block, analysis->graph) {
        EACH_NODE(phi, block->phis) {
            judge_phi(analysis, phi);
        }
        EACH_NODE(node, block->first) {
            judge_uses(analysis, node);
        }
        judge_uses(analysis, block->end);
    }
    for (uint32_t i = 0; i < analysis->count; i++)
        analysis->all[i].escapes |= analysis->all[i].has_strangers && analysis->all[i].reads_unstable;
    judge_contents(analysis);
}

static Candidate *find_private(Analysis *analysis, const Node *node) {
    Candidate *candidate = find(analysis, node);
    return candidate != NULL && !leader_of(candidate)->escapes ? candidate : NULL;
}

/* What the load would find in the object before the node, or with NULL at the block's end. */
static Node *value_in(Analysis *analysis, Candidate *candidate, const Node *load, Block *block,
                      const Node *before) {
    Graph *graph = analysis->graph;
    Node *object = candidate->node;
    Kind kind = kind_at(candidate->class, load->value);
    uint32_t scale = thumb_transfer_scale(load->detail);
    /* Such a load is under a test for another class. It never runs, and must not change a value's kind. */
    if (kind == KIND_REFERENCE ? load->detail != LDR : load->kind == KIND_REFERENCE)
        return graph_number(graph, 0);
    if (is_box(object))
        return object->inputs[load->value != OBJECT_HEADER_SIZE && object->operands == 2];
    if (object->operation != IR_PHI)
        return cell_private_value(cell_find(graph, &analysis->cells, load, object, true), block, before,
                                  kind);
    for (const Merged *merged = candidate->merged; merged != NULL; merged = merged->next)
        if (merged->offset == load->value && merged->scale == scale)
            return merged->phi;
    Merged *merged = graph_allocate(graph, sizeof *merged);
    *merged = (Merged){candidate->merged, load->value, scale, blocks_add_phi(graph, object->block, kind)};
    candidate->merged = merged;
    for (uint32_t i = 0; i < object->count; i++) {
        Node *input = object->inputs[i];
        Block *from = object->block->from[i];
        Node *value = input->flags & NODE_MARKED ? value_in(analysis, find(analysis, input), load, from, NULL)
                      : node_is(input, 0)        ? input
                                                 : blocks_add_load(graph, from, load, input);
        value->kind = value->kind == KIND_UNKNOWN ? kind : value->kind;
        merged->phi->inputs[i] = value;
    }
    return merged->phi;
}

static Node *class_constant(Graph *graph, const Candidate *candidate) {
    return graph_constant(graph, CONSTANT_POINTER, (int32_t)linkage_encode(candidate->class));
}

static void give_up_state(Graph *graph, Node *poll) {
    NodeSite *site = graph_allocate(graph, sizeof *site);
    *site = (NodeSite){.activation = poll->site->activation, .offset = poll->site->offset};
    poll->site = site;
    poll->count = poll->operands;
}

static void rewrite_user(Analysis *analysis, Node *user) {
    Graph *graph = analysis->graph;
    for (uint32_t i = 0; i < user->count; i++) {
        Candidate *candidate = find_private(analysis, user->inputs[i]);
        if (candidate == NULL)
            continue;
        if (node_is_poll(user))
            return give_up_state(graph, user);
        if (user->operation == IR_STORE) {
            user->flags |= NODE_PURE;
        } else if (user->operation == IR_LOAD) {
            return cell_replace_load(graph, user,
                                     is_header(user)
                                         ? class_constant(graph, candidate)
                                         : value_in(analysis, candidate, user, user->block, user));
        } else if (candidate->node->operation != IR_PHI) {
            user->inputs[i] = graph_number(graph, 1);
            user->inputs[!i] = graph_number(graph, 0);
        }
    }
}

/* Whatever is not null in a phi becomes the class, so the collector has nothing to look at. */
static void remove_object(Graph *graph, const Candidate *candidate) {
    Node *node = candidate->node;
    if (node->operation != IR_PHI)
        return graph_replace(node, class_constant(graph, candidate));
    node->class = NULL;
    for (uint32_t i = 0; i < node->count; i++)
        if (!(node->inputs[i]->flags & NODE_MARKED) && !node_is(node->inputs[i], 0))
            node->inputs[i] = class_constant(graph, candidate);
}

bool escape_remove_objects(Graph *graph) {
    Analysis *analysis = graph_allocate(graph, sizeof *analysis);
    analysis->graph = graph;
    add_objects(analysis);
    add_phis(analysis);
    judge(analysis);
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            rewrite_user(analysis, node);
        }
        rewrite_user(analysis, block->end);
    }
    bool has_removed = false;
    for (uint32_t i = 0; i < analysis->count; i++) {
        Candidate *candidate = &analysis->all[i];
        if (!leader_of(candidate)->escapes) {
            remove_object(graph, candidate);
            has_removed |= candidate->node->operation != IR_PHI;
        }
    }
    for (uint32_t i = 0; i < analysis->count; i++)
        analysis->all[i].node->flags &= ~NODE_MARKED;
    graph_sweep(graph);
    return has_removed;
}
