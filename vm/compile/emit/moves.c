/* Orders moves that are to happen at once, so that none destroys what another still needs. */
#include "vm/compile/emit/emitter.h"

Moves moves_begin(Emitter *emitter, uint32_t more) {
    uint32_t capacity =
        2 * (uint32_t)__builtin_popcount(emitter->allowed | emitter->backend->lesser_registers) + more;
    if (capacity > emitter->move_capacity) {
        emitter->move_capacity = 2 * capacity;
        emitter->moves = graph_allocate(emitter->graph, emitter->move_capacity * sizeof(Move));
    }
    return (Moves){.list = emitter->moves};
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

/* Thumb-1 loads and stores only its low registers, and is spared borrowing one if some has nothing yet. */
static Register find_relay(const Emitter *emitter, const Moves *moves, Move move) {
    if (OPTION(emitter->graph->options, has_thumb_2) || move.to < R8 || move.from < R8 ||
        (move.to < FRAME_WORDS && move.from < FRAME_WORDS))
        return NO_REGISTER;
    uint32_t free = moves->idle & (emitter->changed | ARGUMENT_REGISTERS), needed = 0;
    for (const Move *other = moves->list; other < moves->list + moves->count; other++) {
        free |= other->to < R8 ? 1U << other->to : 0;
        needed |= other->from < R8 ? 1U << other->from : 0;
    }
    return (free & ~needed) != 0 ? lowest_register(free & ~needed) : NO_REGISTER;
}

static void make(Emitter *emitter, const Moves *moves, Move move) {
    Register relay = find_relay(emitter, moves, move);
    Location to = relay != NO_REGISTER ? relay : move.to;
    pieces_make_room(emitter);
    if (move.from == (Location)NOWHERE)
        emitter->backend->constant(emitter, to, move.constant);
    else
        emitter->backend->move(emitter, to, move.from);
    if (relay != NO_REGISTER)
        emitter->backend->move(emitter, move.to, relay);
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
            make(emitter, moves, move);
        }
        pieces_make_room(emitter);
        if (moves->count == count)
            break_cycle(emitter, moves);
    }
}
