/* Orders moves that are to happen at once, so that none destroys what another still needs. */
#include "vm/compile/emit/emitter.h"

Moves moves_begin(Emitter *emitter, uint32_t more) {
    uint32_t capacity = 2 * (uint32_t)__builtin_popcount(emitter->allowed) + more;
    if (capacity > emitter->move_capacity) {
        emitter->move_capacity = 2 * capacity;
        emitter->moves = graph_allocate(emitter->graph, emitter->move_capacity * sizeof(Move));
    }
    return (Moves){emitter->moves, 0};
}

void moves_add(Emitter *emitter, Moves *moves, Location to, Node *value) {
    Location from = registers_find(emitter, value);
    if (from != to)
        moves->list[moves->count++] = (Move){to, from, value};
    if (to < FRAME_WORDS)
        emitter->changed |= 1U << to;
}

static bool is_needed(const Moves *moves, Location location) {
    for (const Move *move = moves->list; move < moves->list + moves->count; move++)
        if (move->from == location)
            return true;
    return false;
}

/* Only cycles are left. A move between two words of the frame takes lr, so a cycle with those needs a third.
 */
static void break_cycle(Emitter *emitter, Moves *moves) {
    Location spare = emit_scratch(emitter);
    for (const Move *move = moves->list; move < moves->list + moves->count; move++) {
        if (move->to >= FRAME_WORDS && spare == LR) {
            emitter->spare.end = UINT32_MAX;
            spare = registers_home(emitter, &emitter->spare);
        }
    }
    emitter->backend->move(emitter, spare, moves->list[0].from);
    moves->list[0].from = spare;
}

void moves_make(Emitter *emitter, Moves *moves) {
    while (moves->count > 0) {
        uint32_t count = moves->count;
        for (uint32_t i = 0; i < moves->count;) {
            Move move = moves->list[i];
            if (is_needed(moves, move.to)) {
                i++;
                continue;
            }
            moves->list[i] = moves->list[--moves->count];
            pieces_make_room(emitter);
            if (move.from == (Location)NOWHERE)
                emitter->backend->constant(emitter, move.to, move.constant);
            else
                emitter->backend->move(emitter, move.to, move.from);
        }
        pieces_make_room(emitter);
        if (moves->count == count)
            break_cycle(emitter, moves);
    }
}
