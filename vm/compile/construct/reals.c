/* Floats and doubles: on the FPU where it has the operation, and otherwise by the C library. */
#include "vm/compile/construct/builder.h"

enum { NOT_ON_UNIT = UINT8_MAX };

typedef struct {
    uint8_t opcode;
    uint8_t routine;
    uint8_t operation;
    bool is_double;
} RealOperation;

#define REAL(name, operation, is_double) \
    { OP_##name, ROUTINE_##name, operation, is_double }

/* A comparison is a call until a branch takes it up, which one nearly always does. */
static const RealOperation operations[] = {
    REAL(FLOAT_ADD, FLOAT_ADD, false),           REAL(FLOAT_SUB, FLOAT_SUB, false),
    REAL(FLOAT_MUL, FLOAT_MUL, false),           REAL(FLOAT_DIV, FLOAT_DIV, false),
    REAL(FLOAT_COMPARE_LOW, NOT_ON_UNIT, false), REAL(FLOAT_COMPARE_HIGH, NOT_ON_UNIT, false),
    REAL(INT_TO_FLOAT, FLOAT_FROM_INT, false),   REAL(FLOAT_TO_INT, FLOAT_TO_INT, false),
    REAL(DOUBLE_ADD, FLOAT_ADD, true),           REAL(DOUBLE_SUB, FLOAT_SUB, true),
    REAL(DOUBLE_MUL, FLOAT_MUL, true),           REAL(DOUBLE_DIV, FLOAT_DIV, true),
    REAL(DOUBLE_COMPARE_LOW, NOT_ON_UNIT, true), REAL(DOUBLE_COMPARE_HIGH, NOT_ON_UNIT, true),
    REAL(INT_TO_DOUBLE, FLOAT_FROM_INT, true),   REAL(DOUBLE_TO_INT, FLOAT_TO_INT, true),
    REAL(FLOAT_REM, NOT_ON_UNIT, false),         REAL(DOUBLE_REM, NOT_ON_UNIT, true),
    REAL(LONG_TO_FLOAT, NOT_ON_UNIT, false),     REAL(LONG_TO_DOUBLE, NOT_ON_UNIT, true),
    REAL(FLOAT_TO_LONG, NOT_ON_UNIT, false),     REAL(FLOAT_TO_DOUBLE, NOT_ON_UNIT, true),
    REAL(DOUBLE_TO_LONG, NOT_ON_UNIT, true),     REAL(DOUBLE_TO_FLOAT, NOT_ON_UNIT, true),
};

static void negate(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Node **source = builder->own + step->as.unary.source;
    if (step->opcode == OP_DOUBLE_NEG)
        return builder_set_pair(builder, step->writes.first,
                                (Pair){source[0], fold_with_number(graph, IR_XOR, source[1], INT32_MIN)});
    builder->own[step->writes.first] = OPTION(builder->options, has_float_unit) && !node_is_number(*source)
                                           ? fold_plain(graph, IR_FLOAT, FLOAT_NEGATE, 0, 1, source)
                                           : fold_with_number(graph, IR_XOR, *source, INT32_MIN);
}

void reals_build(Builder *builder, const Step *step) {
    if (step->opcode == OP_FLOAT_NEG || step->opcode == OP_DOUBLE_NEG)
        return negate(builder, step);
    const RealOperation *real = operations;
    while (real->opcode != step->opcode)
        real++;
    Node *words[4];
    uint32_t count = 0;
    for (const Slots *read = step->reads; read->count != 0; read++) {
        for (uint32_t i = 0; i < read->count; i++) {
            Node *word = words[count++] = builder->own[read->first + i];
            word->kind = KIND_NUMBER;
        }
    }
    bool has_unit = real->is_double ? OPTION(builder->options, has_double_unit)
                                    : OPTION(builder->options, has_float_unit);
    Pair result = has_unit && real->operation != NOT_ON_UNIT
                      ? fold_pair(builder->graph, real->is_double ? IR_DOUBLE : IR_FLOAT, real->operation, 0,
                                  count, words)
                      : numbers_routine(builder, real->routine, count, words);
    builder->own[step->writes.first] = result.low;
    if (step->writes.count == 2)
        builder->own[step->writes.first + 1] = result.high;
}

Node *reals_branch(Builder *builder, Condition condition, const Node *left, const Node *right) {
    bool is_high =
        node_calls(left, ROUTINE_FLOAT_COMPARE_HIGH) || node_calls(left, ROUTINE_DOUBLE_COMPARE_HIGH);
    bool is_low = node_calls(left, ROUTINE_FLOAT_COMPARE_LOW) || node_calls(left, ROUTINE_DOUBLE_COMPARE_LOW);
    if (!(is_high || is_low) || !(left->count == 4 ? OPTION(builder->options, has_double_unit)
                                                   : OPTION(builder->options, has_float_unit)))
        return NULL;
    if (node_is(right, 1) && (condition == LT || condition == GE))
        condition = condition == LT ? LE : GT;
    else if (!node_is(right, 0))
        return NULL;
    /* After a comparison with a NaN the flags say "less" with a sign, and "higher" without. */
    if (is_high && condition > NE)
        condition = condition == LT ? LO : condition == GE ? HS : condition == LE ? LS : HI;
    Node *branch = graph_node(builder->graph, IR_IF, left->count, left->inputs);
    branch->detail = condition;
    branch->flags = NODE_FLOATING;
    return branch;
}
