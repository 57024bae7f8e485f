/* Jumps, switches and returns. */
#include "vm/compile/construct/builder.h"

/* With no more keys than this, a switch compares one after another. */
enum { MOST_KEYS_IN_A_ROW = 3 };

typedef struct {
    Condition condition;
    Node *left, *right;
} Comparison;

/* For any branch on ints, whose slots these are. A step's counter has been stepped. */
static Comparison comparison_of(Graph *graph, Node *const *slots, const Step *step) {
    static const uint8_t conditions[] = {[TEST_EQ] = EQ, [TEST_NE] = NE, [TEST_LT] = LT, [TEST_GE] = GE};
    Opcode opcode = step->opcode;
    bool is_zero = opcode_in(opcode, OPS_ZERO_BRANCH);
    bool has_number = opcode_in(opcode, OPS_CONSTANT_BRANCH) || opcode == OP_STEP_IF_LT_CONST;
    Family family = is_zero ? OPS_ZERO_BRANCH : has_number ? OPS_CONSTANT_BRANCH : OPS_INT_BRANCH;
    Comparison comparison = {opcode_in(opcode, OPS_STEP) ? LT : conditions[opcode_test(family, opcode)],
                             slots[step->as.branch.left],
                             is_zero || has_number ? graph_number(graph, is_zero ? 0 : step->as.branch.right)
                                                   : slots[step->as.branch.right]};
    if ((comparison.condition > NE || (has_number && step->as.branch.right != 0)) &&
        comparison.left->kind == KIND_UNKNOWN)
        comparison.left->kind = KIND_NUMBER;
    if (comparison.condition > NE && comparison.right->kind == KIND_UNKNOWN)
        comparison.right->kind = KIND_NUMBER;
    return comparison;
}

static Pair result_of(Graph *graph, Node *const *slots, const Step *step) {
    int32_t value = step->as.single.value;
    return step->opcode == OP_RETURN_VOID ? (Pair){0}
           : step->opcode == OP_RETURN_CONST
               ? (Pair){graph_number(graph, value), NULL}
               : (Pair){slots[value], step->opcode == OP_RETURN_LONG ? slots[value + 1] : NULL};
}

Step *branches_foresee(Builder *builder, Edge *edge, Frame **frame, const Step *step) {
    Node **slots = edge->slots + (*frame)->activation.base;
    if (step->opcode == OP_JUMP || step->opcode == OP_JUMP_FAR || step->opcode == OP_SKIP)
        return step->target != NULL ? step->target : (Step *)step + 1;
    if (opcode_in(step->opcode, OPS_RETURN) && frame_caller(*frame) != NULL) {
        Pair result = result_of(builder->graph, slots, step);
        if (result.low != NULL)
            slots[0] = result.low;
        if (result.high != NULL)
            slots[1] = result.high;
        *frame = frame_caller(*frame);
        return (*frame)->step + 1;
    }
    if (!opcode_in(step->opcode, OPS_BRANCH) || opcode_in(step->opcode, OPS_LONG_BRANCH))
        return NULL;
    Comparison comparison = comparison_of(builder->graph, slots, step);
    Decision decision =
        facts_decide(comparison.condition, comparison.left, comparison.right, point_at_end(edge->block));
    return decision == UNDECIDED ? NULL : decision == DECIDED_TRUE ? step->target : (Step *)step + 1;
}

static void split(Builder *builder, Node *branch, Step *target) {
    paths_go(builder, paths_copy(builder, paths_split(builder, branch)), target);
}

static void branch_on_words(Builder *builder, Step *step, Comparison comparison) {
    Node *on_reals = reals_branch(builder, comparison.condition, comparison.left, comparison.right);
    if (on_reals != NULL)
        return split(builder, on_reals, step->target);
    /* What is bound to throw needs no block. */
    bool exits_if_taken = step->target->flags & STEP_DOOMED;
    if (!exits_if_taken && !(step[1].flags & STEP_DOOMED))
        return paths_go(builder, paths_fork(builder, comparison.condition, comparison.left, comparison.right),
                        step->target);
    sites_exit_if(builder, comparison.condition ^ !exits_if_taken, comparison.left, comparison.right,
                  exits_if_taken ? step->target : step + 1, ROUTINE_EXIT);
    if (!exits_if_taken)
        paths_go(builder, paths_leave(builder), step->target);
}

static void branch_on_longs(Builder *builder, Step *step) {
    Graph *graph = builder->graph;
    BranchTest test = opcode_test(OPS_LONG_BRANCH, step->opcode);
    Condition condition = test == TEST_EQ ? EQ : test == TEST_NE ? NE : test == TEST_LT ? LT : GE;
    Pair left = builder_pair(builder, step->as.branch.left),
         right = builder_pair(builder, step->as.branch.right);
    if (longs_is_widened(left) && longs_is_widened(right))
        return branch_on_words(builder, step, (Comparison){condition, left.low, right.low});
    if (condition <= NE) {
        Node *low = fold_binary(graph, IR_XOR, left.low, right.low);
        Node *differences = fold_binary(graph, IR_OR, low, fold_binary(graph, IR_XOR, left.high, right.high));
        return branch_on_words(builder, step, (Comparison){condition, differences, graph_number(graph, 0)});
    }
    if (node_is(right.low, 0))
        return branch_on_words(builder, step, (Comparison){condition, left.high, right.high});
    Node *branch = graph_node(graph, IR_IF, 4, (Node *[]){left.low, left.high, right.low, right.high});
    branch->detail = condition;
    split(builder, branch, step->target);
}

static int32_t key_of(const Flow *flow, const Step *step, uint32_t which) {
    return step->opcode == OP_SWITCH_TABLE
               ? step->as.table.lowest + (int32_t)which - 1
               : (int32_t)code_u32(flow_instruction(flow, step) + layout_lookup_key(which));
}

/* The cases from `first` to before `end`, and the path that leads to them. */
typedef struct Keys {
    struct Keys *next;
    uint32_t first, end;
    Edge *edge;
} Keys;

static void switch_by_search(Builder *builder, const Step *step, Node *key) {
    Graph *graph = builder->graph;
    const Flow *flow = &builder->frame->flow;
    Keys *waiting = NULL;
    for (uint32_t first = 1, end = (uint32_t)step->as.lookup.count + 1;;) {
        while (end - first > MOST_KEYS_IN_A_ROW && builder->is_reachable) {
            uint32_t middle = (first + end) / 2;
            Keys *upper = graph_allocate(graph, sizeof *upper);
            *upper = (Keys){waiting, middle, end,
                            paths_fork(builder, GE, key, graph_number(graph, key_of(flow, step, middle)))};
            waiting = upper->edge != NULL ? upper : waiting;
            end = middle;
        }
        for (; first < end && builder->is_reachable; first++)
            paths_go(builder, paths_fork(builder, EQ, key, graph_number(graph, key_of(flow, step, first))),
                     flow_case(flow, step, first));
        paths_go(builder, paths_leave(builder), flow_case(flow, step, 0));
        if (waiting == NULL)
            return;
        paths_resume(builder, waiting->edge);
        first = waiting->first;
        end = waiting->end;
        waiting = waiting->next;
    }
}

static void switch_by_table(Builder *builder, const Step *step, Node *key) {
    Graph *graph = builder->graph;
    const Flow *flow = &builder->frame->flow;
    uint32_t count = (uint32_t)step->as.table.count;
    Node *index = fold_with_number(graph, IR_SUB, key, step->as.table.lowest);
    paths_go(builder, paths_fork(builder, HS, index, graph_number(graph, (int32_t)count)),
             flow_case(flow, step, 0));
    if (!builder->is_reachable)
        return;
    Block *block = graph->block;
    Node *end = graph_end(graph, block, graph_node(graph, IR_SWITCH, 1, &index), count);
    uint16_t *cases = graph_allocate(graph, count * sizeof *cases);
    Step **targets = graph_allocate(graph, count * sizeof(Step *));
    end->cases = cases;
    end->value = (int32_t)count;
    block->to_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Step *target = flow_case(flow, step, i + 1);
        while (cases[i] < block->to_count && targets[cases[i]] != target)
            cases[i]++;
        if (cases[i] == block->to_count) {
            targets[block->to_count++] = target;
            paths_go(builder, paths_copy(builder, block->to[cases[i]] = graph_block(graph, block)), target);
        }
    }
    builder->is_reachable = false;
}

static void return_from_unit(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Pair result = result_of(graph, builder->own, step);
    uint32_t count = (result.low != NULL) + (result.high != NULL);
    graph_end(graph, graph->block, graph_node(graph, IR_RETURN, count, (Node *[]){result.low, result.high}),
              0);
    builder->is_reachable = false;
}

void branches_build(Builder *builder, Step *step) {
    Graph *graph = builder->graph;
    switch (step->opcode) {
    case OP_JUMP:
    case OP_JUMP_FAR:
        return paths_go(builder, paths_leave(builder), step->target);
    case ANY_OF(OPS_RETURN):
        if (frame_caller(builder->frame) == NULL)
            return return_from_unit(builder, step);
        return paths_go(builder, paths_leave(builder), step);
    case ANY_OF(OPS_SWITCH): {
        Node *key = builder->own[step->as.lookup.key];
        bool has_table = step->opcode == OP_SWITCH_TABLE && step->as.table.count > MOST_KEYS_IN_A_ROW &&
                         !node_is_number(key);
        return has_table ? switch_by_table(builder, step, key) : switch_by_search(builder, step, key);
    }
    case ANY_OF(OPS_LONG_BRANCH):
        return branch_on_longs(builder, step);
    case ANY_OF(OPS_STEP):
        builder->own[step->writes.first] =
            fold_with_number(graph, IR_ADD, builder->own[step->writes.first], 1);
        break;
    default:
        break;
    }
    branch_on_words(builder, step, comparison_of(graph, builder->own, step));
}
