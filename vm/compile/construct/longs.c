/* Arithmetic on longs, a word at a time, so that a word that is constant or unused costs nothing. */
#include "vm/compile/construct/builder.h"

bool longs_is_widened(Pair pair) {
    if (node_is_number(pair.high))
        return pair.high->value == 0 ? pair.low->range.low >= 0
                                     : pair.high->value == -1 && pair.low->range.high < 0;
    return node_has_number(pair.high, IR_SHR) && pair.high->inputs[1]->value == 31 &&
           pair.high->inputs[0] == pair.low;
}

static Pair widen(Graph *graph, Node *word) {
    return (Pair){word, fold_with_number(graph, IR_SHR, word, 31)};
}

static Pair add(Graph *graph, Pair left, Pair right, bool subtracts) {
    Operation operation = subtracts ? IR_SUB : IR_ADD;
    if (node_is(right.low, 0) || (!subtracts && node_is(left.low, 0)))
        return (Pair){fold_binary(graph, operation, left.low, right.low),
                      fold_binary(graph, operation, left.high, right.high)};
    if (longs_is_widened(left) && longs_is_widened(right)) {
        Range range = fold_range(operation, left.low->range, right.low->range);
        if (range.low != INT32_MIN || range.high != INT32_MAX)
            return widen(graph, fold_binary(graph, operation, left.low, right.low));
    }
    if (!subtracts && node_is_number(left.low))
        return fold_pair(graph, IR_WIDE_ADD, 0, 0, 4, (Node *[]){right.low, right.high, left.low, left.high});
    return fold_pair(graph, subtracts ? IR_WIDE_SUB : IR_WIDE_ADD, 0, 0, 4,
                     (Node *[]){left.low, left.high, right.low, right.high});
}

static Pair call(Builder *builder, Routine routine, Pair left, Pair right) {
    return numbers_routine(builder, routine, right.high != NULL ? 4 : 3,
                           (Node *[]){left.low, left.high, right.low, right.high});
}

static Pair multiply(Builder *builder, Pair left, Pair right) {
    Graph *graph = builder->graph;
    bool is_signed = longs_is_widened(left) && longs_is_widened(right);
    if (is_signed && fold_range(IR_MUL, left.low->range, right.low->range).low != INT32_MIN)
        return widen(graph, fold_binary(graph, IR_MUL, left.low, right.low));
    if (!OPTION(builder->options, has_thumb_2))
        return call(builder, ROUTINE_LONG_MUL, left, right);
    Pair product = fold_pair(graph, IR_WIDE_MUL, is_signed, 0, 2, (Node *[]){left.low, right.low});
    if (!is_signed) {
        product.high =
            fold_binary(graph, IR_ADD, product.high, fold_binary(graph, IR_MUL, left.low, right.high));
        product.high =
            fold_binary(graph, IR_ADD, product.high, fold_binary(graph, IR_MUL, left.high, right.low));
    }
    return product;
}

static Pair shift_by_number(Graph *graph, Operation operation, Pair value, int32_t distance) {
    if (distance == 0)
        return value;
    /* Bits leave the one word for the other. */
    bool is_left = operation == IR_SHL;
    Node *leaving = is_left ? value.low : value.high, *gaining = is_left ? value.high : value.low;
    if (distance >= 32) {
        gaining = fold_with_number(graph, operation, leaving, distance - 32);
        leaving = operation == IR_SHR ? fold_with_number(graph, IR_SHR, leaving, 31) : graph_number(graph, 0);
    } else {
        gaining = fold_with_number(graph, is_left ? IR_SHL : IR_USHR, gaining, distance);
        gaining = fold_binary(graph, IR_OR, gaining,
                              fold_with_number(graph, is_left ? IR_USHR : IR_SHL, leaving, 32 - distance));
        leaving = fold_with_number(graph, operation, leaving, distance);
    }
    return is_left ? (Pair){leaving, gaining} : (Pair){gaining, leaving};
}

static Pair shift(Builder *builder, Opcode opcode, Pair value, Node *distance) {
    distance = fold_with_number(builder->graph, IR_AND, distance, 63);
    if (node_is_number(distance))
        return shift_by_number(builder->graph,
                               opcode == OP_LONG_SHL   ? IR_SHL
                               : opcode == OP_LONG_SHR ? IR_SHR
                                                       : IR_USHR,
                               value, distance->value);
    return call(builder,
                opcode == OP_LONG_SHL   ? ROUTINE_LONG_SHL
                : opcode == OP_LONG_SHR ? ROUTINE_LONG_SHR
                                        : ROUTINE_LONG_USHR,
                value, (Pair){distance, NULL});
}

static Pair divide(Builder *builder, Pair left, Pair right, bool is_remainder) {
    Graph *graph = builder->graph;
    Node *zero = graph_number(graph, 0);
    int32_t divisor = node_is_number(right.low) && right.high == zero ? right.low->value : 0;
    if (divisor > 1 && (divisor & (divisor - 1)) == 0) {
        /* A negative dividend is first raised by the divisor less one, so that it rounds towards zero. */
        Node *raise =
            fold_with_number(graph, IR_AND, fold_with_number(graph, IR_SHR, left.high, 31), divisor - 1);
        Pair rounded = add(graph, left, (Pair){raise, zero}, false);
        if (!is_remainder)
            return shift_by_number(graph, IR_SHR, rounded, __builtin_ctz((uint32_t)divisor));
        return widen(graph, fold_binary(graph, IR_SUB,
                                        fold_with_number(graph, IR_AND, rounded.low, divisor - 1), raise));
    }
    sites_check(builder, EQ, ROUTINE_THROW_DIVIDE, 0,
                (Node *[]){fold_binary(graph, IR_OR, right.low, right.high), zero});
    return call(builder, is_remainder ? ROUTINE_LONG_REM : ROUTINE_LONG_DIV, left, right);
}

/* The high words decide, and if they are equal the low ones do, without their signs. */
static Node *compare(Graph *graph, Pair left, Pair right) {
    Node *less = graph_number(graph, -1), *greater = graph_number(graph, 1);
    Node *order = fold_select(graph, HI, left.low, right.low, greater, graph_number(graph, 0));
    order = fold_select(graph, LO, left.low, right.low, less, order);
    order = fold_select(graph, GT, left.high, right.high, greater, order);
    return fold_select(graph, LT, left.high, right.high, less, order);
}

static Pair result_of(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Opcode opcode = step->opcode;
    if (opcode == OP_INT_TO_LONG)
        return widen(graph, builder->own[step->as.unary.source]);
    Pair left = builder_pair(builder, step->as.binary.left);
    if (opcode == OP_LONG_NEG)
        return add(graph, (Pair){graph_number(graph, 0), graph_number(graph, 0)}, left, true);
    if (opcode == OP_LONG_SHL || opcode == OP_LONG_SHR || opcode == OP_LONG_USHR)
        return shift(builder, opcode, left, builder->own[step->as.binary.right]);
    Pair right = builder_pair(builder, step->as.binary.right);
    switch (opcode) {
    case OP_LONG_ADD:
    case OP_LONG_SUB:
        return add(graph, left, right, opcode == OP_LONG_SUB);
    case OP_LONG_MUL:
        return multiply(builder, left, right);
    case OP_LONG_DIV:
    case OP_LONG_REM:
        return divide(builder, left, right, opcode == OP_LONG_REM);
    case OP_LONG_COMPARE:
        return (Pair){compare(graph, left, right), NULL};
    default: {
        Operation operation = opcode == OP_LONG_AND ? IR_AND : opcode == OP_LONG_OR ? IR_OR : IR_XOR;
        Node *low = fold_binary(graph, operation, left.low, right.low);
        return (Pair){low, fold_binary(graph, operation, left.high, right.high)};
    }
    }
}

void longs_build(Builder *builder, const Step *step) {
    Pair result = result_of(builder, step);
    builder->own[step->writes.first] = result.low;
    if (result.high != NULL)
        builder->own[step->writes.first + 1] = result.high;
}
