/* Floats and doubles. They live in core registers, and visit the FPU, where there is one, for each operation.
 */
#include "vm/compile/compiler.h"

enum { NO_FLOAT_OPERATION = 0xFF };

typedef struct {
    uint8_t opcode;
    uint8_t routine;
    uint8_t operation;
    bool is_double;
} RealOperation;

#define REAL(name, operation, is_double) \
    { OP_##name, ROUTINE_##name, operation, is_double }

static const RealOperation operations[] = {
    REAL(FLOAT_ADD, VADD, false),
    REAL(FLOAT_SUB, VSUB, false),
    REAL(FLOAT_MUL, VMUL, false),
    REAL(FLOAT_DIV, VDIV, false),
    REAL(FLOAT_REM, NO_FLOAT_OPERATION, false),
    REAL(FLOAT_COMPARE_LOW, VCMP, false),
    REAL(FLOAT_COMPARE_HIGH, VCMP, false),
    REAL(DOUBLE_ADD, VADD, true),
    REAL(DOUBLE_SUB, VSUB, true),
    REAL(DOUBLE_MUL, VMUL, true),
    REAL(DOUBLE_DIV, VDIV, true),
    REAL(DOUBLE_REM, NO_FLOAT_OPERATION, true),
    REAL(DOUBLE_COMPARE_LOW, VCMP, true),
    REAL(DOUBLE_COMPARE_HIGH, VCMP, true),
    REAL(INT_TO_FLOAT, VCVT_FROM_INT, false),
    REAL(INT_TO_DOUBLE, VCVT_FROM_INT, true),
    REAL(FLOAT_TO_INT, VCVT_TO_INT, false),
    REAL(DOUBLE_TO_INT, VCVT_TO_INT, true),
    REAL(LONG_TO_FLOAT, NO_FLOAT_OPERATION, false),
    REAL(LONG_TO_DOUBLE, NO_FLOAT_OPERATION, true),
    REAL(FLOAT_TO_LONG, NO_FLOAT_OPERATION, false),
    REAL(FLOAT_TO_DOUBLE, NO_FLOAT_OPERATION, true),
    REAL(DOUBLE_TO_LONG, NO_FLOAT_OPERATION, true),
    REAL(DOUBLE_TO_FLOAT, NO_FLOAT_OPERATION, true),
};

static void move_words_in(Compiler *compiler, uint32_t unit_register, int32_t low_slot, int32_t high_slot) {
    Register low = registers_use(compiler, low_slot);
    thumb_float_move_pair(compiler->code, true, unit_register, low, registers_use(compiler, high_slot));
}

static void move_sources_in(Compiler *compiler, const char *sources) {
    const int32_t *slots = &compiler->node->operands[OPERAND_INDEX(binary.left)];
    if (sources[0] == 'S') {
        for (uint32_t i = 0; sources[i] != '\0'; i++)
            move_words_in(compiler, i, slots[i], slots[i] + 1);
    } else if (sources[1] != '\0') {
        move_words_in(compiler, 0, slots[0], slots[1]);
    } else {
        thumb_float_move(compiler->code, true, registers_use(compiler, slots[0]));
    }
}

static void take_comparison(Compiler *compiler, bool unordered_is_high) {
    Thumb *code = compiler->code;
    Register to = registers_define(compiler, compiler->node->as.binary.result, fact_between(-1, 1), 0);
    thumb_if(code, unordered_is_high ? MI : LT, true);
    thumb_constant(code, to, UINT32_MAX, KEEP_FLAGS);
    thumb_constant(code, to, 1, KEEP_FLAGS);
    thumb_if(code, EQ, false);
    thumb_constant(code, to, 0, KEEP_FLAGS);
}

void reals_generate(Compiler *compiler) {
    const Node *node = compiler->node;
    const RealOperation *real = operations;
    while (real->opcode != node->opcode)
        real++;
    if (real->operation == NO_FLOAT_OPERATION ||
        !(real->is_double ? compiler->options->has_double_unit : compiler->options->has_float_unit))
        return invocations_routine(compiler, real->routine);
    const char *format = instruction_info[node->opcode].format;
    move_sources_in(compiler, format + 1);
    thumb_float(compiler->code, real->operation, real->is_double);
    if (real->operation == VCMP)
        return take_comparison(compiler, node->opcode == OP_FLOAT_COMPARE_HIGH ||
                                             node->opcode == OP_DOUBLE_COMPARE_HIGH);
    Register low = registers_define(compiler, node->as.unary.result, fact_unknown, 0);
    if (format[0] == 'D')
        thumb_float_move_pair(compiler->code, false, 0, low,
                              registers_define(compiler, node->as.unary.result + 1, fact_unknown, 0));
    else
        thumb_float_move(compiler->code, false, low);
}
