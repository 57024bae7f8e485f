/*
 * Makes a loop's checks once, before it. A check that fails here only leaves the loop to the interpreter, so
 * what is thrown or initialized, and when, stays as it was.
 */
#include "vm/compile/compiler.h"

static bool has_one_way_out(const Node *top) {
    for (const Node *node = top; node < top->loop_end; node++)
        if (node->target != NULL ? node->target < top || node->target > top->loop_end
                                 : !node_falls_through(node) && !(node->flags & NODE_DOOMED))
            return false;
    return true;
}

static void require_length(Compiler *compiler, Machine *wanted, int32_t array, int32_t length) {
    const Fact *known = fact_at(compiler, array);
    if (fact_is_constant(known) ||
        (known->flags & FACT_ARRAY && (known->low >= length || known->high < length)))
        return;
    thumb_transfer(compiler->code, LDR, R12, exits_unless_set(compiler, array), OBJECT_HEADER_SIZE);
    integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, R12, (Operand){length, true, NO_REGISTER});
    exits_if(compiler, LT);
    facts_note_array(compiler, array, length);
    wanted->facts[array] = *known;
    wanted->facts[array].below = wanted->facts[array].length_of = NO_SLOT;
    wanted->facts[array].place = NO_REGISTER;
    compiler->locked = compiler->last_exit = 0;
}

void hoisting_check_lengths(Compiler *compiler, Machine *wanted, SlotSet steady) {
    const Node *top = compiler->node;
    const Node *test = top->loop_end;
    const Node *step = test - 1;
    int32_t counter = test->as.branch.left;
    int32_t limit = test->as.branch.right;
    if (test->opcode != OP_IF_LT || !(test->flags & NODE_CONSTANT) || step < top || step->opcode != OP_ADD ||
        !(step->flags & NODE_CONSTANT) || step->as.binary.result != counter || step->as.binary.right != 1 ||
        wanted->facts[counter].low < 0 || wanted->facts[counter].high != limit - 1 || !has_one_way_out(top))
        return;
    for (const Node *node = top; node < step && node->target == NULL && !(node->flags & NODE_EXITS); node++)
        if (node_accesses_element(node) && node->as.element.index == counter &&
            slots_have(steady, (uint32_t)node->as.element.array))
            require_length(compiler, wanted, node->as.element.array, limit);
}

void hoisting_check_classes(Compiler *compiler, uint32_t initialized) {
    const Node *top = compiler->node;
    bool is_certain = true;
    for (const Node *node = top; node <= top->loop_end; node++) {
        uint32_t class = (uint32_t)node->as.initialization.type;
        if (node->opcode == OP_INITIALIZE && !(node->flags & NODE_EXITS) &&
            classes_index(compiler, class) < MAX_CLASSES &&
            (is_certain || initialized >> classes_index(compiler, class) & 1))
            classes_check_initialized(compiler, class);
        is_certain &= node->target == NULL && node_falls_through(node);
    }
}
