/* What the files of the Thumb-2 back end share. lr is its scratch register. */
#pragma once

#include "vm/compile/emit/emitter.h"
#include "vm/compile/thumb2/encode.h"

/* operations.c */
bool thumb2_takes_number(const Node *user, uint32_t index);
void thumb2_operate(Emitter *emitter, Node *node);
Test thumb2_compare(Emitter *emitter, const Node *node);

/* floats.c */
void thumb2_operate_on_floats(Emitter *emitter, Node *node);
void thumb2_operate_on_doubles(Emitter *emitter, Node *node);
void thumb2_compare_reals(Emitter *emitter, const Node *node);

static inline Register thumb2_use(Emitter *emitter, const Node *node, uint32_t index) {
    return registers_use(emitter, node->inputs[index], CORE_REGISTERS);
}
