/* The FPU. Floats stay in its registers. Doubles stay in the core's, and visit two of its own for each
 * operation. */
#include "vm/compile/thumb2/parts.h"

/* Beyond those that hold values. */
enum { FIRST_DOUBLE = REGISTER_COUNT - S0, SECOND_DOUBLE = FIRST_DOUBLE + 2 };

_Static_assert(SECOND_DOUBLE + 2 <= 16, "C expects a call to keep s16 and those above");

_Static_assert((int)FLOAT_ADD == VADD && (int)FLOAT_SUB == VSUB && (int)FLOAT_MUL == VMUL &&
                   (int)FLOAT_DIV == VDIV && (int)FLOAT_FROM_INT == VCVT_FROM_INT &&
                   (int)FLOAT_TO_INT == VCVT_TO_INT && (int)FLOAT_NEGATE == VNEG &&
                   (int)FLOAT_ABSOLUTE == VABS && (int)FLOAT_ROOT == VSQRT,
               "a FloatOperation is its instruction");

static uint32_t use_single(Emitter *emitter, const Node *node, uint32_t index) {
    return registers_use(emitter, node->inputs[index], FLOAT_REGISTERS) - S0;
}

static void finish_in_core(Emitter *emitter, Node *node) {
    registers_release(emitter);
    thumb2_float_move(&emitter->code, false, FIRST_DOUBLE,
                      registers_define(emitter, node, CORE_REGISTERS, NO_REGISTER));
}

void thumb2_operate_on_floats(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    uint32_t left = FIRST_DOUBLE;
    if (node->detail == FLOAT_FROM_INT)
        thumb2_float_move(code, true, left, thumb2_use(emitter, node, 0));
    else
        left = use_single(emitter, node, 0);
    uint32_t right = node->count == 2 ? use_single(emitter, node, 1) : left;
    if (node->detail == FLOAT_TO_INT) {
        thumb2_float(code, VCVT_TO_INT, false, FIRST_DOUBLE, 0, right);
        return finish_in_core(emitter, node);
    }
    registers_release(emitter);
    thumb2_float(code, node->detail, false,
                 registers_define(emitter, node, FLOAT_REGISTERS, NO_REGISTER) - S0, left, right);
}

static void move_doubles_in(Emitter *emitter, const Node *node) {
    for (uint32_t i = 0; i < node->count; i += 2) {
        Register low = thumb2_use(emitter, node, i);
        if (node->count == 1)
            thumb2_float_move(&emitter->code, true, FIRST_DOUBLE, low);
        else
            thumb2_float_move_pair(&emitter->code, true, FIRST_DOUBLE + i, low,
                                   thumb2_use(emitter, node, i + 1));
    }
}

void thumb2_operate_on_doubles(Emitter *emitter, Node *node) {
    move_doubles_in(emitter, node);
    thumb2_float(&emitter->code, node->detail, true, FIRST_DOUBLE, FIRST_DOUBLE,
                 node->count == 4 ? SECOND_DOUBLE : FIRST_DOUBLE);
    if (node_high(node) == NULL)
        return finish_in_core(emitter, node);
    registers_release(emitter);
    Register low = registers_define(emitter, node, CORE_REGISTERS, NO_REGISTER);
    thumb2_float_move_pair(&emitter->code, false, FIRST_DOUBLE, low,
                           registers_define(emitter, node->next, CORE_REGISTERS, NO_REGISTER));
}

void thumb2_compare_reals(Emitter *emitter, const Node *node) {
    if (node->count == 4) {
        move_doubles_in(emitter, node);
        return thumb2_float(&emitter->code, VCMP, true, FIRST_DOUBLE, 0, SECOND_DOUBLE);
    }
    uint32_t left = use_single(emitter, node, 0);
    thumb2_float(&emitter->code, VCMP, false, left, 0, use_single(emitter, node, 1));
}
