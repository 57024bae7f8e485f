/* Loads and stores in Thumb-1. */
#include "vm/compile/thumb1/parts.h"

/* `address` is a register to work in, which is the base only if that is no longer needed. */
static void transfer_far(Emitter *emitter, const Node *node, Register value, Register base,
                         Register address) {
    Thumb *code = &emitter->code;
    int32_t offset = node->value, reach = THUMB1_LARGEST_OFFSET << thumb_transfer_scale(node->detail);
    int32_t rest = offset < 0 ? 0 : reach, step = offset - rest;
    if (address != base && (offset > 0 || step < -THUMB1_LARGEST_NUMBER)) {
        thumb1_load_number(emitter, address, offset);
        return thumb1_transfer_indexed(code, node->detail, value, base, address);
    }
    thumb1_sum_number(code, step < 0, address, base, (uint8_t)(step < 0 ? -step : step));
    thumb1_transfer(code, node->detail, value, address, (uint32_t)rest);
}

void thumb1_access(Emitter *emitter, Node *node) {
    Thumb *code = &emitter->code;
    bool is_store = node->operation == IR_STORE;
    Register base = thumb1_use(emitter, node, 0);
    Register index = node->operands - is_store == 2 ? thumb1_use(emitter, node, 1) : NO_REGISTER;
    int32_t offset = node->value, reach = THUMB1_LARGEST_OFFSET << thumb_transfer_scale(node->detail);
    bool is_one_step_away = offset >= -THUMB1_LARGEST_NUMBER && offset <= reach + THUMB1_LARGEST_NUMBER;
    Register value = is_store ? thumb1_use(emitter, node, node->operands - 1U)
                              : thumb1_define(emitter, node, is_one_step_away ? 0 : 1U << base, NO_REGISTER);
    if (index != NO_REGISTER)
        thumb1_transfer_indexed(code, node->detail, value, base, index);
    else if (offset >= 0 && offset <= reach)
        thumb1_transfer(code, node->detail, value, base, (uint32_t)offset);
    else
        transfer_far(emitter, node, value, base,
                     is_store ? registers_temporary(emitter, LOW_REGISTERS) : value);
}
