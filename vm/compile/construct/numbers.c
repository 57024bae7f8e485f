/* Arithmetic on ints. */
#include "vm/compile/construct/builder.h"

Pair numbers_routine(Builder *builder, Routine routine, uint32_t count, Node *const *arguments) {
    return fold_pair(builder->graph, IR_CALL, CALL_ROUTINE, routine, count, arguments);
}

/* A negative dividend is first raised by the divisor less one, so that it rounds towards zero. */
static Node *round_for_shift(Graph *graph, Node *dividend, int32_t bits) {
    Node *signs = bits == 1 ? dividend : fold_with_number(graph, IR_SHR, dividend, 31);
    return fold_binary(graph, IR_ADD, dividend, fold_with_number(graph, IR_USHR, signs, 32 - bits));
}

static Node *divide_by_power(Builder *builder, Node *dividend, int32_t divisor, bool is_remainder) {
    Graph *graph = builder->graph;
    int32_t bits = __builtin_ctz((uint32_t)divisor);
    if (bits == 0 || facts_range(dividend, builder_here(builder)).low >= 0)
        return is_remainder ? fold_with_number(graph, IR_AND, dividend, divisor - 1)
                            : fold_with_number(graph, bits == 0 ? IR_SHR : IR_USHR, dividend, bits);
    Node *rounded = round_for_shift(graph, dividend, bits);
    return is_remainder
               ? fold_binary(graph, IR_SUB, dividend, fold_with_number(graph, IR_AND, rounded, -divisor))
               : fold_with_number(graph, IR_SHR, rounded, bits);
}

static Node *divide(Builder *builder, Node *left, Node *right, bool is_remainder) {
    Graph *graph = builder->graph;
    sites_check(builder, EQ, ROUTINE_THROW_DIVIDE, 0, (Node *[]){right, graph_number(graph, 0)});
    Node *result;
    if (node_is_number(right) && right->value > 0 && (right->value & (right->value - 1)) == 0) {
        result = divide_by_power(builder, left, right->value, is_remainder);
    } else if (OPTION(builder->options, has_thumb_2) || (node_is_number(left) && node_is_number(right))) {
        result = fold_binary(graph, IR_DIV, left, right);
        if (is_remainder)
            result = fold_binary(graph, IR_SUB, left, fold_binary(graph, IR_MUL, result, right));
    } else {
        Pair results = numbers_routine(builder, ROUTINE_DIVIDE, 2, (Node *[]){left, right});
        results.low->range = fold_range(IR_DIV, left->range, right->range);
        result = is_remainder ? results.high : results.low;
    }
    /* Only what holds wherever the node may be moved to: the divisor may be zero there. */
    if (is_remainder && right->range.low > 0 && !node_is_number(result) && result != left &&
        result->operation != IR_AND)
        result->range = (Range){left->range.low >= 0 ? 0 : 1 - right->range.high, right->range.high - 1};
    return result;
}

static Node *operate(Builder *builder, Opcode opcode, Node *left, Node *right) {
    static const uint8_t operations[MORE_IN(OPS_INT_OPERATION) + 1] = {
#define OPERATION(name) [PLACE_IN(OPS_INT_OPERATION, OP_##name)] = IR_##name
        OPERATION(ADD),  OPERATION(SUB), OPERATION(MUL), OPERATION(SHL), OPERATION(SHR),
        OPERATION(USHR), OPERATION(AND), OPERATION(OR),  OPERATION(XOR)};
    if (opcode == OP_DIV || opcode == OP_REM)
        return divide(builder, left, right, opcode == OP_REM);
    if (opcode_in(opcode, OPS_SHIFT))
        right = fold_with_number(builder->graph, IR_AND, right, 31);
    return fold_binary(builder->graph, operations[PLACE_IN(OPS_INT_OPERATION, opcode)], left, right);
}

static Node *result_of(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Opcode opcode = step->opcode;
    Node *left = builder->own[step->as.binary.left];
    if (opcode_in(opcode, OPS_CONSTANT_OPERATION))
        return operate(builder, opcode_without_constant(opcode), left,
                       graph_number(graph, step->as.binary.right));
    if (opcode == OP_NEG)
        return fold_binary(graph, IR_SUB, graph_number(graph, 0), left);
    if (opcode_in(opcode, OPS_NARROWING))
        return fold_extend(graph,
                           opcode == OP_INT_TO_BYTE   ? SXTB
                           : opcode == OP_INT_TO_CHAR ? UXTH
                                                      : SXTH,
                           left);
    Node *right = builder->own[step->as.binary.right];
    if (opcode_in(opcode, OPS_INT_OPERATION))
        return operate(builder, opcode, left, right);
    if (opcode == OP_MUL_ADD)
        return fold_binary(graph, IR_ADD, fold_binary(graph, IR_MUL, left, right),
                           builder->own[step->as.multiply_add.addend]);
    if (opcode == OP_MIN || opcode == OP_MAX) {
        Condition condition = opcode == OP_MIN ? LT : GT;
        Decision decision = facts_decide(condition, left, right, builder_here(builder));
        return decision == UNDECIDED      ? fold_select(graph, condition, left, right, left, right)
               : decision == DECIDED_TRUE ? left
                                          : right;
    }
    if (opcode == OP_ROTATE_LEFT)
        right = fold_binary(graph, IR_SUB, graph_number(graph, 0), right);
    return fold_binary(graph, IR_ROTATE, left, fold_with_number(graph, IR_AND, right, 31));
}

void numbers_build(Builder *builder, const Step *step) {
    builder->own[step->writes.first] = result_of(builder, step);
}
