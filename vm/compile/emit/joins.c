/* Settles what the registers hold where paths join, and gives each path the moves that it needs for that. */
#include "vm/compile/emit/emitter.h"

static bool is_phi_of(const Node *value, const Block *block) {
    return value->operation == IR_PHI && value->block == block;
}

static Register holder_in(const Registers *registers, const Node *value) {
    EACH_REGISTER(holder, registers->occupied) {
        if (registers->values[holder] == value)
            return holder;
    }
    return NO_REGISTER;
}

/* The registers are as `from` leaves them. */
static void jump(Emitter *emitter, const Block *from, const Registers *wanted) {
    Block *to = from->to[0];
    uint32_t way = block_way(from), phi_count = 0;
    EACH_NODE(phi, to->phis) {
        phi_count++;
    }
    Moves moves = moves_begin(emitter, phi_count);
    moves.idle = LOW_REGISTERS & ~wanted->occupied;
    EACH_REGISTER(holder, wanted->occupied) {
        if (!is_phi_of(wanted->values[holder], to))
            moves_add(emitter, &moves, holder, wanted->values[holder]);
    }
    EACH_NODE(phi, to->phis) {
        Register holder = holder_in(wanted, phi);
        moves_add(emitter, &moves, holder != NO_REGISTER ? holder : registers_home(emitter, phi),
                  phi->inputs[way]);
    }
    EACH_REGISTER(holder, emitter->now.occupied & ~emitter->now.stored) {
        Node *value = emitter->now.values[holder];
        if (!liveness_has(to->stretch->live, value))
            continue;
        Register kept = wanted->occupied >> holder & 1 && wanted->values[holder] == value
                            ? holder
                            : holder_in(wanted, value);
        if (kept == NO_REGISTER || wanted->stored >> kept & 1)
            moves_add(emitter, &moves, registers_home(emitter, value), value);
    }
    moves_make(emitter, &moves);
    pieces_branch(emitter, (Test){ALWAYS, NO_REGISTER}, to);
}

void joins_close_loop(Emitter *emitter) {
    jump(emitter, emitter->block, emitter->block->to[0]->stretch->at_start);
}

static void drop_dead(Emitter *emitter, const Block *block) {
    EACH_REGISTER(holder, emitter->now.occupied) {
        const Node *value = emitter->now.values[holder];
        if (value->block != NULL ? !liveness_has(block->stretch->live, value)
                                 : value->end <= emitter->position)
            registers_clear(emitter, holder);
    }
}

/* The path that the others must follow: one that is not cold, and has kept the most in registers. */
static const Block *choose_leader(const Block *block) {
    const Block *leader = NULL;
    int32_t best = -1;
    for (uint32_t i = 0; i < block->from_count; i++) {
        const Block *from = block->from[i];
        const Registers *registers = from->stretch->at_end;
        int32_t score = from->is_cold ? 0 : 2 * REGISTER_COUNT;
        EACH_REGISTER(holder, registers->occupied) {
            score += 2 * liveness_has(block->stretch->live, registers->values[holder]);
        }
        /* An empty path needs no code at all if it leads. */
        score += from->stretch->pieces.first == NULL;
        if (score > best) {
            best = score;
            leader = from;
        }
    }
    return leader;
}

/* A value that some other path would have to load stays only if it is soon to be used. */
static void agree(Emitter *emitter, const Block *block, Register holder) {
    Node *value = emitter->now.values[holder];
    bool is_missed = false;
    for (uint32_t i = 0; i < block->from_count; i++) {
        const Registers *other = block->from[i]->stretch->at_end;
        Register place = other->occupied >> holder & 1 && other->values[holder] == value
                             ? holder
                             : holder_in(other, value);
        if (place == NO_REGISTER)
            is_missed |= !block->from[i]->is_cold || block->is_cold;
        else if (!(other->stored >> place & 1))
            emitter->now.stored &= ~(1U << holder);
    }
    if (!is_missed)
        return;
    const Registers *top = block->loop != NULL ? block->loop->header->stretch->at_start : NULL;
    bool is_at_top = top != NULL && holder_in(top, value) != NO_REGISTER;
    uint32_t distance = liveness_distance(emitter, value);
    bool is_lost_first = !(KEPT_REGISTERS >> holder & 1) && liveness_crosses_call(emitter, value) &&
                         emitter->calls->position - emitter->position < distance;
    bool is_due = distance <= block->stretch->end - emitter->position ||
                  (distance < FAR && !(emitter->now.stored >> holder & 1) && value->block != NULL);
    if (is_lost_first || !(is_at_top || is_due))
        registers_clear(emitter, holder);
}

/* The free register of a loop's phi that this one becomes. The paths that do not change it have it there
 * already. */
static Register place_in_next_round(const Node *phi, uint32_t free) {
    const Node *next = phi->phi;
    for (uint32_t left = 2; next != NULL && next->position > phi->position && left > 0; left--)
        next = next->phi;
    return next != NULL && next->position <= phi->position && next->hint != NO_REGISTER &&
                   free >> next->hint & 1
               ? next->hint
               : NO_REGISTER;
}

static void place_phi(Emitter *emitter, Node *phi, Register preferred) {
    uint32_t among = emitter->allowed & (phi->flags & NODE_FLOATING ? FLOAT_REGISTERS : CORE_REGISTERS);
    uint32_t distance = liveness_distance(emitter, phi);
    if ((among & ~emitter->now.occupied) == 0) {
        Register victim = NO_REGISTER;
        EACH_REGISTER(holder, among) {
            uint32_t other = liveness_distance(emitter, emitter->now.values[holder]);
            victim = other > distance ? holder : victim;
            distance = other > distance ? other : distance;
        }
        if (victim == NO_REGISTER)
            return;
        registers_clear(emitter, victim);
    }
    uint32_t free = among & ~emitter->now.occupied;
    bool stays = preferred != NO_REGISTER && free >> preferred & 1 &&
                 place_in_next_round(phi, free) == NO_REGISTER &&
                 (KEPT_REGISTERS >> preferred & 1 || !liveness_crosses_call(emitter, phi));
    phi->hint = stays || phi->hint == NO_REGISTER ? preferred : phi->hint;
    registers_set(emitter, stays ? preferred : registers_choose(emitter, phi, free, preferred), phi);
}

static void choose_at_join(Emitter *emitter, Block *block) {
    const Block *leader = choose_leader(block);
    const Registers *led = leader->stretch->at_end;
    uint32_t way = block_way(leader);
    registers_restore(emitter, led);
    drop_dead(emitter, block);
    EACH_REGISTER(holder, emitter->now.occupied) {
        agree(emitter, block, holder);
    }
    /* First those that can stay where they are. */
    for (uint32_t round = 0; round < 2; round++) {
        EACH_NODE(phi, block->phis) {
            Register preferred = holder_in(led, phi->inputs[way]);
            bool can_stay = preferred != NO_REGISTER && !(emitter->now.occupied >> preferred & 1);
            if (phi->holder == NO_REGISTER && (can_stay || round == 1))
                place_phi(emitter, phi, preferred);
        }
    }
}

void joins_enter(Emitter *emitter, Block *block) {
    const Block *from = block->from[0];
    bool is_header = block->loop != NULL && block == block->loop->header;
    if (from->end->operation != IR_JUMP) {
        registers_restore(emitter, from->stretch->at_end);
        return drop_dead(emitter, block);
    }
    if (is_header) {
        registers_restore(emitter, from->stretch->at_end);
        headers_choose(emitter, block->loop);
    } else {
        choose_at_join(emitter, block);
    }
    Registers *wanted = block->stretch->at_start = registers_save(emitter);
    for (uint32_t i = 0; i < (is_header ? 1 : block->from_count); i++) {
        registers_restore(emitter, block->from[i]->stretch->at_end);
        pieces_choose(emitter, &block->from[i]->stretch->pieces);
        jump(emitter, block->from[i], wanted);
    }
    registers_restore(emitter, wanted);
}
