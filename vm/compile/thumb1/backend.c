/* The back end for the Cortex-M0: its moves and branches. */
#include "vm/compile/thumb1/parts.h"

static void transfer(Emitter *emitter, bool loads, Register value, Location word) {
    if (word - FRAME_WORDS > THUMB1_LARGEST_OFFSET)
        pieces_make_room(emitter);
    thumb1_transfer_word(&emitter->code, loads, value, word - FRAME_WORDS);
}

/* Only a low register can be loaded. For any other place r0 stands in, while lr keeps what that held. */
static Register borrow(Emitter *emitter, Location to) {
    if (to >= R8)
        thumb_move(&emitter->code, emit_scratch(emitter), R0);
    return to < R8 ? to : R0;
}

static void give_back(Emitter *emitter, Location to) {
    if (to < R8)
        return;
    if (to >= FRAME_WORDS)
        transfer(emitter, false, R0, to);
    else
        thumb_move(&emitter->code, to, R0);
    thumb_move(&emitter->code, R0, LR);
}

static void move(Emitter *emitter, Location to, Location from) {
    if (to < FRAME_WORDS && from < FRAME_WORDS)
        return thumb_move(&emitter->code, to, from);
    if (from < R8)
        return transfer(emitter, false, from, to);
    Register holder = borrow(emitter, to);
    if (from >= FRAME_WORDS)
        transfer(emitter, true, holder, from);
    else
        thumb_move(&emitter->code, holder, from);
    give_back(emitter, to);
}

/* A literal takes as long as two instructions do, and two bytes more. */
static void load_constant(Emitter *emitter, Register to, const Node *value) {
    uint32_t number = (uint32_t)value->value;
    if (!node_is_number(value) || (number > THUMB1_LARGEST_NUMBER && emitter->block->loop != NULL) ||
        !thumb1_constant(&emitter->code, to, number))
        pieces_literal(emitter, to, value);
}

void thumb1_load_number(Emitter *emitter, Register to, int32_t number) {
    Node *value = graph_node(emitter->graph, IR_CONSTANT, 0, NULL);
    value->value = number;
    load_constant(emitter, to, value);
}

static void constant(Emitter *emitter, Location to, const Node *value) {
    load_constant(emitter, borrow(emitter, to), value);
    give_back(emitter, to);
}

/* Each ADD reads pc as the address of the second instruction after it. The table follows the NOP. */
static void jump_by_table(Emitter *emitter, Node *index) {
    enum { TO_TABLE = 6 };

    Thumb *code = &emitter->code;
    Register from = registers_use(emitter, index, LOW_REGISTERS);
    Register entry = liveness_outlasts(emitter, index) ? registers_temporary(emitter, LOW_REGISTERS) : from;
    thumb1_shift(code, SHIFT_LSL, entry, from, 1);
    thumb1_add_any(code, entry, PC);
    thumb1_transfer(code, LDRH, entry, entry, TO_TABLE);
    thumb1_shift(code, SHIFT_LSL, entry, entry, 1);
    thumb1_add_any(code, PC, entry);
    thumb_half(code, THUMB_NOP);
}

static uint32_t finish(Thumb *code, const Piece *piece, int32_t distance, const CompiledCode *head) {
    if (piece->kind == PIECE_PROLOGUE)
        return thumb1_enter(code, piece, head);
    if (piece->kind == PIECE_BRANCH || piece->kind == PIECE_RESUME)
        thumb1_branch(code, piece->condition, distance);
    else if (piece->kind == PIECE_LITERAL)
        thumb1_load_literal(code, piece->holder, (uint32_t)distance + code->size % WORD_SIZE);
    else if (piece->kind == PIECE_EPILOGUE)
        thumb1_leave(code, head);
    else
        thumb1_transfer_word(code, true, piece->holder, compiled_frame_words(head) + piece->number);
    return 0;
}

const Backend thumb1_backend = {
    .registers = LOW_REGISTERS,
    .lesser_registers = 1 << R10 | 1 << R11 | 1 << R12,
    .takes_number = thumb1_takes_number,
    .operate = thumb1_operate,
    .compare = thumb1_test,
    .move = move,
    .constant = constant,
    .jump_by_table = jump_by_table,
    .finish = finish,
};
