/* Leaves an instruction to the interpreter, through cold code that makes the frames what it expects. */
#include "vm/compile/compiler.h"
#include "vm/front/translate/translate.h"

static void push_records(Compiler *compiler, const Activation *activation) {
    if (activation->caller == NULL)
        return;
    push_records(compiler, activation->caller);
    assembler_call(compiler, RELOCATE_ROUTINE, ROUTINE_PUSH_INLINED);
    assembler_relocated_word(compiler, RELOCATE_POINTER, linkage_encode(activation->method), 0);
    thumb_wide(compiler->code, activation->resume, (activation->base - activation->caller->base) * WORD_SIZE);
    assembler_mark_data(compiler, 2 * WORD_SIZE);
}

static void store_copy(Compiler *compiler, uint32_t slot, uint32_t source) {
    Register value = fact_at(compiler, (int32_t)source)->place;
    if (value == NO_REGISTER)
        registers_load(compiler, compiler->machine, value = R12, source);
    thumb_transfer(compiler->code, STR, value, FRAME, (int32_t)slot * WORD_SIZE);
}

/* Makes the copies that the compiled code did without. */
static void store_aliased(Compiler *compiler, const Node *node) {
    for (uint32_t i = 0; i < STAND_INS && node->stand_ins[i].field != 0; i++)
        store_copy(compiler, node->stand_ins[i].slot, node->stand_ins[i].field);
    for (const Activation *inlined = node[(node->flags & NODE_ENTERS) != 0].activation;
         inlined->caller != NULL; inlined = inlined->caller) {
        for (SlotSet slots = inlined->aliased & ~inlined->caller->aliased; slots != 0;) {
            uint32_t slot = slots_take(&slots);
            store_copy(compiler, slot, inlined->aliases[slot - inlined->base]);
        }
    }
}

static void emit_exit(Compiler *compiler) {
    const Node *node = compiler->node;
    registers_write_back(compiler, node->live);
    store_aliased(compiler, node);
    if (opcode_in(node->opcode, OPS_UNLINKED) && !(node->flags & NODE_DOOMED))
        assembler_call(compiler, RELOCATE_ROUTINE, ROUTINE_NOTE_UNLINKED);
    push_records(compiler, node->activation);
    thumb_constant(compiler->code, R4, node->offset, 0);
    assembler_call(compiler, RELOCATE_ROUTINE, ROUTINE_EXIT);
}

void exits_now(Compiler *compiler) {
    emit_exit(compiler);
    compiler->reachable = false;
}

void exits_if(Compiler *compiler, ThumbCondition condition) {
    if (compiler->last_exit == 0) {
        compiler->code = &compiler->cold;
        compiler->last_exit = assembler_position(compiler);
        emit_exit(compiler);
        compiler->code = &compiler->hot;
    }
    assembler_branch(compiler, condition, compiler->last_exit);
}

void exits_if_zero(Compiler *compiler, bool is_zero, Register value) {
    if (value >= R8) {
        thumb_alu_immediate(compiler->code, ALU_SUB | SET_FLAGS, PC, value, 0);
        return exits_if(compiler, is_zero ? EQ : NE);
    }
    /* This one instruction reaches no cold code, so it jumps over a branch that does. */
    thumb_branch_if_zero(compiler->code, !is_zero, value, 6);
    exits_if(compiler, ALWAYS);
}

Register exits_unless_set(Compiler *compiler, int32_t slot) {
    Register holder = registers_use(compiler, slot);
    if (!fact_is_not_zero(fact_at(compiler, slot))) {
        exits_if_zero(compiler, true, holder);
        fact_at(compiler, slot)->flags |= FACT_NOT_ZERO;
    }
    return holder;
}
