/* The back end for the Cortex-M3 and later: its moves, branches and frames. */
#include "vm/compile/thumb2/parts.h"

enum { HIGHEST_FLOAT_OFFSET = 1020, LONGEST_BRANCH_IF_ZERO = 130 };

static ALWAYS_INLINE bool is_core(Register holder) {
    return !MAY_HAVE_FLOAT_UNIT || holder < S0;
}

static void transfer(Emitter *emitter, bool loads, Register value, Location word) {
    Thumb *code = &emitter->code;
    int32_t offset = location_offset(word);
    if (is_core(value))
        return thumb2_transfer(code, loads ? LDR : STR, value, STACK, offset);
    /* Nothing else reads the stack's register, not even an interrupt's handler. */
    uint32_t beyond = offset > HIGHEST_FLOAT_OFFSET ? HIGHEST_FLOAT_OFFSET + WORD_SIZE : 0;
    if (beyond != 0)
        thumb2_alu_immediate(code, ALU_ADD | KEEP_FLAGS, STACK, STACK, beyond);
    thumb2_float_transfer(code, loads, value - S0, STACK, (uint32_t)offset - beyond);
    if (beyond != 0)
        thumb2_alu_immediate(code, ALU_SUB | KEEP_FLAGS, STACK, STACK, beyond);
}

static void move(Emitter *emitter, Location to, Location from) {
    Thumb *code = &emitter->code;
    if (from >= FRAME_WORDS) {
        Register holder = to < FRAME_WORDS ? to : emit_scratch(emitter);
        transfer(emitter, true, holder, from);
        from = holder;
    }
    if (to >= FRAME_WORDS)
        transfer(emitter, false, from, to);
    else if (is_core(to) && is_core(from))
        thumb_move(code, to, from);
    else if (to < S0 || from < S0)
        thumb2_float_move(code, to >= S0, (to >= S0 ? to : from) - S0, to >= S0 ? from : to);
    else if (to != from)
        thumb2_float(code, VMOV, false, to - S0, 0, from - S0);
}

static void constant(Emitter *emitter, Location to, const Node *value) {
    Register holder = to < FRAME_WORDS ? to : emit_scratch(emitter);
    if (!is_core(holder) || !node_is_number(value) ||
        !thumb2_constant(&emitter->code, holder, (uint32_t)value->value))
        pieces_literal(emitter, holder, value);
    if (to >= FRAME_WORDS)
        transfer(emitter, false, holder, to);
}

static void jump_by_table(Emitter *emitter, Node *index) {
    thumb2_table_branch(&emitter->code, registers_use(emitter, index, CORE_REGISTERS));
}

static void branch(Thumb *code, Condition condition, Register tested, int32_t distance) {
    if (tested < R8 && distance >= 4 && distance <= LONGEST_BRANCH_IF_ZERO)
        return thumb2_branch_if_zero(code, condition == EQ, tested, (uint32_t)distance);
    if (tested != NO_REGISTER) {
        uint32_t start = code->size;
        thumb2_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, tested, 0);
        distance -= (int32_t)(code->size - start);
    }
    int32_t reach = condition == ALWAYS ? 2048 : 256;
    if (distance - 4 >= -reach && distance - 4 < reach)
        thumb_branch_short(code, condition, distance);
    else
        thumb2_branch(code, condition, distance);
}

static void load_literal(Thumb *code, Register to, int32_t distance) {
    uint32_t aligned = (uint32_t)distance + code->size % WORD_SIZE;
    if (is_core(to))
        thumb2_load_literal(code, to, aligned);
    else
        thumb2_float_transfer(code, true, to - S0, PC, aligned - WORD_SIZE);
}

/* A frame of a word or two is made by pushing registers that hold nothing on return. */
static uint32_t padding_of(const CompiledCode *head) {
    return head->saved == 0 ? 0 : head->frame == 1 ? 1U << R3 : head->frame == 2 ? 1U << R2 | 1U << R3 : 0;
}

static uint32_t enter(Thumb *code, const CompiledCode *head) {
    uint32_t start = code->size;
    if (head->body != 0) {
        thumb2_transfer(code, LDR, R12, VM, VM_STACK_LIMIT);
        if (head->room * WORD_SIZE > COMPILED_USUAL_ROOM)
            thumb2_alu_immediate(code, ALU_ADD, R12, R12, head->room * WORD_SIZE - COMPILED_USUAL_ROOM);
        thumb2_alu(code, ALU_SUB | SET_FLAGS, PC, STACK, R12, 0);
        thumb_branch_short(code, LO, -(int32_t)(code->size - start + COMPILED_REFUSAL_SIZE));
    }
    uint32_t checking = code->size - start;
    if (head->saved != 0)
        thumb2_push(code, STACK, emit_saved_registers(head) | padding_of(head));
    if (head->frame != 0 && padding_of(head) == 0)
        thumb2_alu_immediate(code, ALU_SUB, STACK, STACK, head->frame * WORD_SIZE);
    return checking;
}

static void leave(Thumb *code, const CompiledCode *head) {
    if (head->frame != 0 && padding_of(head) == 0)
        thumb2_alu_immediate(code, ALU_ADD, STACK, STACK, head->frame * WORD_SIZE);
    if (head->saved != 0)
        thumb2_pop(code, STACK, (emit_saved_registers(head) | padding_of(head)) - (1U << LR) + (1U << PC));
    else
        thumb_jump_register(code, LR);
}

static uint32_t finish(Thumb *code, const Piece *piece, int32_t distance, const CompiledCode *head) {
    if (piece->kind == PIECE_PROLOGUE)
        return enter(code, head);
    if (piece->kind == PIECE_BRANCH || piece->kind == PIECE_RESUME)
        branch(code, piece->condition, piece->holder, distance);
    else if (piece->kind == PIECE_LITERAL)
        load_literal(code, piece->holder, distance);
    else if (piece->kind == PIECE_EPILOGUE)
        leave(code, head);
    else
        thumb2_transfer(code, LDR, piece->holder, STACK,
                        (int32_t)(compiled_frame_words(head) + piece->number) * WORD_SIZE);
    return 0;
}

const Backend thumb2_backend = {
    .registers = LOW_REGISTERS | 1 << R9 | 1 << R10 | 1 << R11 | 1 << R12,
    .takes_number = thumb2_takes_number,
    .operate = thumb2_operate,
    .compare = thumb2_compare,
    .move = move,
    .constant = constant,
    .jump_by_table = jump_by_table,
    .finish = finish,
};
