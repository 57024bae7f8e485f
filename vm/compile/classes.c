/* Checks that a class is initialized, and that an object is an instance of one. */
#include "vm/compile/compiler.h"
#include "vm/front/translate/translate.h"

/* How many nodes ahead a cast looks for a use that null would fail. */
enum { LOOKAHEAD = 8 };

uint32_t classes_index(const Compiler *compiler, uint32_t class) {
    uint32_t index = 0;
    while (index < MAX_CLASSES && compiler->classes[index] != 0 && compiler->classes[index] != class)
        index++;
    return index;
}

void classes_check_initialized(Compiler *compiler, uint32_t class) {
    Thumb *code = compiler->code;
    uint32_t index = classes_index(compiler, class);
    if (compiler->machine->initialized >> index & 1 ||
        (compiler->options->is_just_in_time &&
         *((const Class *)linkage_decode(class))->state == STATE_INITIALIZED))
        return;
    assembler_literal(compiler, R12, RELOCATE_STATE, class);
    thumb_transfer(code, LDRB, R12, R12, 0);
    thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, R12, STATE_INITIALIZED);
    exits_if(compiler, NE);
    if (index < MAX_CLASSES) {
        compiler->classes[index] = class;
        compiler->machine->initialized |= (uint8_t)(1U << index);
    }
}

/*
 * Sets the flags to EQ if the object, which is not null, is an instance of the class; with `exits`, exits if
 * it is not. An object that has been asked for its hash has another header, and takes the slow way.
 */
static void test_class(Compiler *compiler, Register object, uint32_t class, bool exits) {
    Thumb *code = compiler->code;
    const CompileOptions *options = compiler->options;
    int32_t bit = options->subtype_bit != NULL ? options->subtype_bit(options->context, class) : -1;
    bool remembers =
        options->is_just_in_time && !(((const Class *)linkage_decode(class))->access & ACCESS_FINAL);
    uint32_t is_known = 0;
    thumb_transfer(code, LDR, R12, object, 0);
    if (bit >= 0) {
        thumb_alu_immediate(code, ALU_BIC, R12, R12, HEADER_STATE_MASK);
        thumb_transfer(code, LDRB, R12, R12, -1 - bit / 8);
        thumb_alu_immediate(code, ALU_AND | SET_FLAGS, PC, R12, 1U << bit % 8);
    } else {
        assembler_literal(compiler, LR, remembers ? RELOCATE_CLASS_CELL : RELOCATE_POINTER, class);
        if (remembers)
            thumb_transfer(code, LDR, LR, LR, WORD_SIZE);
        thumb_alu(code, ALU_SUB | SET_FLAGS, PC, R12, LR, 0);
        is_known = assembler_skip(compiler, EQ);
        if (remembers)
            assembler_literal(compiler, LR, RELOCATE_CLASS_CELL, class);
        thumb_transfer(code, STR, LR, VM, VM_OPERAND);
        assembler_call(compiler, RELOCATE_ROUTINE,
                       remembers ? ROUTINE_REMEMBER_INSTANCE : ROUTINE_IS_INSTANCE);
    }
    if (exits)
        exits_if(compiler, NE);
    if (is_known != 0)
        assembler_land(compiler, is_known);
}

static bool is_dereferenced_soon(const Node *cast, int32_t slot) {
    SlotSet copies = slot_bit((uint32_t)slot);
    for (const Node *node = cast + 1; node <= cast + LOOKAHEAD && !(node->flags & NODE_EXITS); node++) {
        uint8_t opcode = node->opcode;
        int32_t object = opcode_in(opcode, OPS_FIELD)                  ? node->as.field.object
                         : opcode_in(opcode, OPS_CALL_WITH_NULL_CHECK) ? node->as.call.arguments
                         : opcode == OP_NULL_CHECK                     ? node->as.single.value
                                                                       : -1;
        if (object >= 0 && slots_have(copies, (uint32_t)object))
            return true;
        if (node->target != NULL || !node_falls_through(node))
            break;
        bool is_copy = opcode == OP_MOVE && (node->uses & copies) != 0;
        copies = is_copy ? copies | node->defines : copies & ~node->defines;
    }
    return false;
}

/* `if (x instanceof T) (T)x`, with no other way to the cast. */
static bool follows_its_test(const Compiler *compiler, const Node *cast) {
    if (cast < compiler->graph.nodes + 2)
        return false;
    const Node *test = cast - 2;
    const Node *branch = cast - 1;
    return test->opcode == OP_INSTANCE_OF && !(test->flags & (NODE_EXITS | NODE_GUARD)) &&
           test->as.type_test.type == cast->as.cast.type &&
           test->as.type_test.object == cast->as.cast.object &&
           test->as.type_test.result != cast->as.cast.object && branch->opcode == OP_IF_EQ &&
           (branch->flags & ~NODE_FAR) == NODE_CONSTANT &&
           branch->as.branch.left == test->as.type_test.result && branch->as.branch.right == 0 &&
           !(cast->flags & NODE_TARGET);
}

static void check_cast(Compiler *compiler, uint32_t class, int32_t slot) {
    if (follows_its_test(compiler, compiler->node)) {
        fact_at(compiler, slot)->flags |= FACT_NOT_ZERO;
        return;
    }
    /* If null is about to throw, it may as well exit here, and spare a later node its check. */
    if (is_dereferenced_soon(compiler->node, slot) && !fact_is_not_zero(fact_at(compiler, slot)))
        exits_unless_set(compiler, slot);
    Register object = registers_use(compiler, slot);
    bool may_be_null = !fact_is_not_zero(fact_at(compiler, slot));
    uint32_t is_null = may_be_null ? assembler_skip_if_zero(compiler, true, object) : 0;
    test_class(compiler, object, class, true);
    if (may_be_null)
        assembler_land(compiler, is_null);
}

static void instance_of(Compiler *compiler, const Operands *operands) {
    Register object = registers_use(compiler, operands->type_test.object);
    Register to = registers_define(compiler, operands->type_test.result, fact_between(0, 1), 0);
    thumb_move(compiler->code, to, object);
    uint32_t is_null = assembler_skip_if_zero(compiler, true, to);
    test_class(compiler, to, (uint32_t)operands->type_test.type, false);
    thumb_if(compiler->code, EQ, true);
    thumb_constant(compiler->code, to, 1, KEEP_FLAGS);
    thumb_constant(compiler->code, to, 0, KEEP_FLAGS);
    assembler_land(compiler, is_null);
}

/* An object that has been asked for its hash has another header, and takes the real call. */
static void guard(Compiler *compiler, const Node *node) {
    registers_place_constants(compiler, node->target->live);
    thumb_transfer(compiler->code, LDR, R12, registers_use(compiler, node->as.type_test.object), 0);
    thumb_alu(compiler->code, ALU_SUB | SET_FLAGS, PC, R12,
              registers_pointer(compiler, (uint32_t)node->as.type_test.type, LR), 0);
    edges_jump(compiler, NE, node->target);
}

void classes_generate(Compiler *compiler) {
    const Node *node = compiler->node;
    if (node->opcode == OP_INITIALIZE)
        classes_check_initialized(compiler, (uint32_t)node->as.initialization.type);
    else if (node->opcode == OP_CHECK_CAST)
        check_cast(compiler, (uint32_t)node->as.cast.type, node->as.cast.object);
    else if (node->flags & NODE_GUARD)
        guard(compiler, node);
    else
        instance_of(compiler, &node->as);
}
