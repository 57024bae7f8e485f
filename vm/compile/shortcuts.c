/* Finds where a jump really leads, so that a boolean that is made only to be tested is never made. */
#include "vm/compile/compiler.h"

enum { MOST_STEPS = 12 };

typedef struct {
    SlotSet assigned; /* By the nodes passed over. */
    int32_t slot;     /* The last of those, or -1, and its value. */
    int32_t value;
} Passed;

static Node *pass_branch(const Compiler *compiler, Node *node, const Passed *passed) {
    int32_t slot = node->as.branch.left;
    if (!(node->flags & NODE_CONSTANT) ||
        (slot != passed->slot && slots_have(passed->assigned, (uint32_t)slot)))
        return NULL;
    Operand left =
        slot == passed->slot ? (Operand){passed->value, true, NO_REGISTER} : operand_of_slot(compiler, slot);
    int32_t verdict = facts_decide(compiler, selections_condition(node->opcode), left,
                                   (Operand){node->as.branch.right, true, NO_REGISTER});
    return verdict < 0 ? NULL : verdict ? node->target : node + 1;
}

/* The node that runs next, or NULL if this one needs code. */
static Node *pass(const Compiler *compiler, Node *node, Passed *passed) {
    if (node->opcode == OP_JUMP)
        return node->target;
    if (opcode_in(node->opcode, OPS_INT_BRANCH))
        return passed->slot >= 0 ? pass_branch(compiler, node, passed) : NULL;
    if (node->opcode == OP_CONST)
        passed->value = node->as.unary.source;
    else if (node->opcode != OP_MOVE || node->as.unary.source != passed->slot)
        return node->opcode == OP_SKIP ? node + 1 : NULL;
    passed->slot = node->as.unary.result;
    passed->assigned |= node->defines;
    return node + 1;
}

Node *shortcuts_follow(const Compiler *compiler, Node *node) {
    Node *furthest = node;
    Passed passed = {0, -1, 0};
    for (uint32_t step = 0; step < MOST_STEPS && !(node->flags & (NODE_LOOP | NODE_EXITS)); step++) {
        Node *next = pass(compiler, node, &passed);
        if (next == NULL || next <= node)
            break;
        node = next;
        if ((node->live & passed.assigned) == 0)
            furthest = node;
    }
    return furthest;
}

bool shortcuts_is_next(const Compiler *compiler, const Node *target) {
    const Node *node = compiler->node + 1;
    while (node < target && node->state == NULL && !(node->flags & NODE_LOOP))
        node++;
    return node == target;
}
