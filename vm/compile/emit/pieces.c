/* Collects what is emitted in pieces. */
#include "vm/compile/emit/emitter.h"

/* A piece's length is one byte. */
enum { BUFFER_SIZE = 256 - 4 };

Piece *pieces_end(Emitter *emitter, PieceKind kind) {
    Piece *piece = graph_allocate(emitter->graph, sizeof *piece);
    Pieces *pieces = emitter->pieces;
    piece->bytes = emitter->code.bytes + emitter->piece_start;
    piece->length = (uint8_t)(emitter->code.size - emitter->piece_start);
    piece->kind = kind;
    emitter->piece_start = emitter->code.size;
    *(pieces->last != NULL ? &pieces->last->next : &pieces->first) = piece;
    return pieces->last = piece;
}

static void flush(Emitter *emitter) {
    if (emitter->code.size > emitter->piece_start)
        pieces_end(emitter, PIECE_PLAIN);
}

void pieces_choose(Emitter *emitter, Pieces *pieces) {
    if (pieces != emitter->pieces)
        flush(emitter);
    emitter->pieces = pieces;
}

void pieces_make_room(Emitter *emitter) {
    if (emitter->code.size + EMIT_ROOM <= emitter->code.capacity)
        return;
    if (emitter->code.size > emitter->code.capacity)
        graph_give_up(emitter->graph);
    flush(emitter);
    emitter->code = (Thumb){graph_allocate(emitter->graph, BUFFER_SIZE), 0, BUFFER_SIZE};
    emitter->piece_start = 0;
}

Piece *pieces_branch(Emitter *emitter, Test test, Block *target) {
    Piece *piece = pieces_end(emitter, PIECE_BRANCH);
    piece->condition = test.condition;
    piece->holder = test.tested;
    piece->block = target;
    piece->ends_flow = test.condition == ALWAYS;
    return piece;
}

Piece *pieces_call(Emitter *emitter, RelocationKind kind, uint32_t target) {
    Piece *piece = pieces_end(emitter, PIECE_CALL);
    piece->condition = kind;
    piece->number = target;
    return piece;
}

void pieces_literal(Emitter *emitter, Register to, const Node *constant) {
    Piece *piece = pieces_end(emitter, PIECE_LITERAL);
    piece->holder = to;
    piece->constant = constant;
}
