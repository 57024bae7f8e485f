/* Entering and leaving methods, and calling Java and C. vm/model/code/machine.h gives the convention. */
#include "vm/compile/compiler.h"
#include "vm/front/translate/translate.h"

#define CALLEE_FRAME R6

enum {
    RECORD_REGISTERS = 1 << R3 | 1 << R4 | 1 << FRAME | 1 << LR,
    CALL_TARGET_SIZE = 8,
    NEAR_TARGETS = 127
};

static void check_stack(Compiler *compiler) {
    Thumb *code = compiler->code;
    uint32_t again = COLD | compiler->cold.size;
    compiler->code = &compiler->cold;
    assembler_call(compiler, RELOCATE_ROUTINE, ROUTINE_CALL_AGAIN);
    compiler->code = code;
    thumb_alu(code, ALU_SUB, R12, CALLS, CALLEE_FRAME, 0);
    if (compiler->graph.may_recurse && compiler->options->polls) {
        /* A raised signal shifts the room down to nothing, so that one branch polls as well. */
        thumb_transfer(code, LDRB, R9, VM, VM_ANY_SIGNAL);
        thumb_shift_by(code, SHIFT_LSR, R12, R12, R9);
    }
    thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, R12, compiler->graph.stack_slots * WORD_SIZE);
    assembler_branch(compiler, LO, again);
}

void invocations_prologue(Compiler *compiler) {
    Thumb *code = compiler->code;
    const Method *method = compiler->node->activation->method;
    if (compiler->graph.stack_slots > COMPILED_LEAF_SLOTS)
        check_stack(compiler);
    thumb_push(code, CALLS, RECORD_REGISTERS);
    thumb_move(code, FRAME, CALLEE_FRAME);
    bool has_receiver = !(method->access & ACCESS_STATIC);
    uint32_t arguments = method_shape(method).arguments + has_receiver;
    for (uint32_t slot = 0; slot < arguments && slot < COMPILED_REGISTER_ARGUMENTS; slot++) {
        registers_set(compiler->machine, (Register)slot, slot);
        compiler->machine->dirty |= slot_bit(slot);
    }
    if (has_receiver)
        fact_at(compiler, 0)->flags = FACT_NOT_ZERO;
    machine_prune(compiler->machine, compiler->node->live);
    edges_add_entry(compiler);
}

void invocations_return(Compiler *compiler) {
    const Node *node = compiler->node;
    uint32_t count = node->opcode == OP_RETURN_VOID ? 0 : node->opcode == OP_RETURN_LONG ? 2 : 1;
    Move moves[2];
    for (uint32_t i = 0; i < count; i++)
        moves[i] = registers_move_of(compiler, (Register)i,
                                     i == 0 ? operand_of(compiler, OPERAND_INDEX(single.value), true)
                                            : operand_of_slot(compiler, node->as.single.value + 1));
    registers_move_all(compiler, moves, count);
    if (count == 2)
        thumb_transfer_pair(compiler->code, false, R0, R1, FRAME, 0);
    else if (count == 1 && (node->flags & NODE_CONSTANT || node->as.single.value != 0 ||
                            slots_have(compiler->machine->dirty, 0)))
        thumb_transfer(compiler->code, STR, R0, FRAME, 0);
    thumb_pop(compiler->code, CALLS, RECORD_REGISTERS - (1 << LR) + (1 << PC));
    compiler->reachable = false;
}

/* Around a real call, the inlined methods that make it get the records that they would have had. */
static void push_records(Compiler *compiler, const Activation *activation) {
    if (activation->caller == NULL)
        return;
    push_records(compiler, activation->caller);
    assembler_call_words(compiler, R3, RELOCATE_POINTER, linkage_encode(activation->method),
                         activation->caller->method, activation->resume);
    if (activation->depth == 1)
        thumb_transfer(compiler->code, LDR, LR, VM, VM_INTERPRETER_RETURN);
    thumb_push(compiler->code, CALLS, RECORD_REGISTERS);
    thumb_alu_immediate(compiler->code, ALU_ADD, FRAME, FRAME,
                        (activation->base - activation->caller->base) * WORD_SIZE);
}

static void pop_records(Compiler *compiler, uint32_t depth) {
    if (depth > 1)
        thumb_alu_immediate(compiler->code, ALU_ADD, CALLS, CALLS, (depth - 1) * CALL_RECORD_SIZE);
    if (depth > 0)
        thumb_pop(compiler->code, CALLS, RECORD_REGISTERS);
}

static void pass_arguments(Compiler *compiler, int32_t base, uint32_t in_registers) {
    Move moves[COMPILED_REGISTER_ARGUMENTS];
    SlotSet stored = compiler->node->live;
    for (uint32_t i = 0; i < in_registers; i++) {
        moves[i] = registers_move_of(compiler, (Register)i, operand_of_slot(compiler, base + (int32_t)i));
        stored &= ~slot_bit((uint32_t)base + i);
    }
    registers_write_back(compiler, stored);
    registers_move_all(compiler, moves, in_registers);
    compiler->machine->dirty = 0;
    for (uint32_t left = compiler->machine->occupied; left != 0; left &= left - 1)
        registers_set(compiler->machine, (Register)__builtin_ctz(left), KEY_NONE);
}

/* The base is not the first register loaded, for Cortex-M3 erratum 602117. */
static void call_target(Thumb *code, int32_t offset) {
    thumb_transfer_pair(code, true, R3, R12, R12, offset);
    thumb_call_register(code, R12);
}

static void transfer_control(Compiler *compiler, const Node *node) {
    Thumb *code = compiler->code;
    uint32_t callee = (uint32_t)node->as.call.method;
    bool is_direct = opcode_in(node->opcode, OPS_BOUND_CALL);
    bool is_recursive = is_direct && linkage_decode(callee) == compiler->graph.nodes->activation->method;
    bool uses_cell = is_direct && !is_recursive && compiler->options->is_just_in_time;
    uint32_t resume = node->offset + instruction_length(node_instruction(node));
    uint32_t index = node->opcode == OP_INVOKE_VIRTUAL && compiler->options->vtable_index != NULL
                         ? compiler->options->vtable_index(compiler->options->context, callee)
                         : UINT32_MAX;
    if (index < NEAR_TARGETS)
        assembler_resume(compiler, node->activation->method, resume);
    else
        assembler_call_words(compiler, uses_cell ? R12 : R3, uses_cell ? RELOCATE_CELL : RELOCATE_POINTER,
                             callee, node->activation->method, resume);
    thumb_alu_immediate(code, ALU_ADD, CALLEE_FRAME, FRAME,
                        ((uint32_t)node->as.call.arguments - node->activation->base) * WORD_SIZE);
    if (is_recursive) {
        thumb_call(code, (int32_t)(sizeof(CompiledCode) - code->size));
    } else if (uses_cell) {
        call_target(code, 0);
    } else if (index < NEAR_TARGETS) {
        thumb_transfer(code, LDR, R3, R0, 0);
        thumb_alu_immediate(code, ALU_BIC, R3, R3, HEADER_STATE_MASK);
        thumb_transfer(code, LDR, R12, R3, CLASS_VTABLE);
        call_target(code, -(int32_t)(index + 1) * CALL_TARGET_SIZE);
    } else if (is_direct) {
        assembler_call(compiler, RELOCATE_CALL, callee);
    } else {
        assembler_call(compiler, RELOCATE_ROUTINE,
                       node->opcode == OP_INVOKE_NATIVE ? ROUTINE_CALL_NATIVE : ROUTINE_CALL_DISPATCHED);
    }
}

void invocations_call(Compiler *compiler) {
    const Node *node = compiler->node;
    const Method *callee = linkage_decode((uint32_t)node->as.call.method);
    int32_t base = node->as.call.arguments;
    uint32_t count = (uint32_t)node->argument_slots;
    if (node->opcode != OP_INVOKE_STATIC && !(callee->access & ACCESS_STATIC) &&
        !fact_is_not_zero(fact_at(compiler, base)))
        exits_unless_set(compiler, base);
    pass_arguments(compiler, base, count < COMPILED_REGISTER_ARGUMENTS ? count : COMPILED_REGISTER_ARGUMENTS);
    push_records(compiler, node->activation);
    transfer_control(compiler, node);
    pop_records(compiler, node->activation->depth);
    for (int32_t i = 0; i < node->result_slots; i++)
        registers_define_in(compiler, base + i, fact_unknown, (Register)i);
    compiler->machine->dirty = 0;
    compiler->machine->is_rare |= (node->flags & NODE_FALLBACK) != 0;
}

void invocations_routine(Compiler *compiler, Routine routine) {
    const Node *node = compiler->node;
    const char *format = instruction_info[node->opcode].format;
    Move moves[4];
    uint32_t count = 0;
    for (uint32_t i = 1; format[i] != '\0'; i++)
        for (int32_t word = 0; word < (format[i] == 'S' ? 2 : 1); word++, count++)
            moves[count] = registers_move_of(compiler, (Register)count,
                                             operand_of_slot(compiler, node->operands[i] + word));
    registers_vacate(compiler, CLOBBERED_BY_C, node->live_after & ~node->defines);
    registers_move_all(compiler, moves, count);
    assembler_call(compiler, RELOCATE_ROUTINE, routine);
    for (int32_t word = 0; word < (format[0] == 'D' ? 2 : 1); word++)
        registers_define_in(compiler, node->as.unary.result + word, fact_unknown, (Register)word);
}
