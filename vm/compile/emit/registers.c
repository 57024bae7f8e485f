/* Gives values registers, and words of the frame. */
#include "vm/compile/emit/emitter.h"

enum { MOST_PHIS_FOLLOWED = 3 };

void registers_set(Emitter *emitter, Register holder, Node *value) {
    emitter->now.values[holder] = value;
    emitter->now.occupied |= 1U << holder;
    emitter->now.stored &= ~(1U << holder);
    emitter->changed |= 1U << holder;
    value->holder = holder;
}

void registers_clear(Emitter *emitter, Register holder) {
    emitter->now.values[holder]->holder = NO_REGISTER;
    emitter->now.occupied &= ~(1U << holder);
}

/* Two values share a word only if one is dead for good before the other is made. */
Location registers_home(Emitter *emitter, Node *value) {
    if (value->slot == 0) {
        uint32_t word = 0;
        while (word < emitter->frame_words && emitter->busy_until[word] >= value->position)
            word++;
        if (word + emitter->outgoing >= COMPILED_MOST_FRAME - 1)
            graph_give_up(emitter->graph);
        emitter->frame_words += word == emitter->frame_words;
        emitter->busy_until[word] = value->end;
        emitter->spilled[emitter->spilled_count++] = value;
        value->slot = (uint16_t)(word + 1);
    }
    return FRAME_WORDS + emitter->outgoing + value->slot - 1;
}

Location registers_find(Emitter *emitter, Node *value) {
    return value->holder != NO_REGISTER ? value->holder
           : value->block != NULL       ? registers_home(emitter, value)
                                        : (Location)NOWHERE;
}

static Register evict(Emitter *emitter, uint32_t candidates) {
    Register victim = lowest_register(candidates);
    uint32_t best = 0;
    EACH_REGISTER(holder, candidates) {
        Node *value = emitter->now.values[holder];
        uint32_t distance = liveness_distance(emitter, value);
        /* What needs no store is cheaper to lose. */
        if (distance < FAR && (value->block == NULL || emitter->now.stored >> holder & 1))
            distance *= 2;
        if (distance >= best) {
            best = distance;
            victim = holder;
        }
    }
    Node *value = emitter->now.values[victim];
    if (value->block != NULL && !(emitter->now.stored >> victim & 1))
        emitter->backend->move(emitter, registers_home(emitter, value), victim);
    registers_clear(emitter, victim);
    return victim;
}

static ALWAYS_INLINE bool is_among(Register holder, uint32_t registers) {
    return holder != NO_REGISTER && registers >> holder & 1;
}

static ALWAYS_INLINE uint32_t if_any(uint32_t registers, uint32_t wanted) {
    return (registers & wanted) != 0 ? registers & wanted : registers;
}

/* Where a loop's top has the value, or the phi that it will be. */
static Register place_at_top(const Registers *top, const Node *value) {
    EACH_REGISTER(holder, top->occupied) {
        if (top->values[holder] == value)
            return holder;
    }
    return NO_REGISTER;
}

Register registers_choose(Emitter *emitter, const Node *value, uint32_t free, Register preferred) {
    const Loop *loop = emitter->block->loop;
    const Registers *top = loop != NULL ? loop->header->stretch->at_start : NULL;
    if (value != NULL) {
        Register back = top != NULL && !loop_has(loop, value) ? place_at_top(top, value) : NO_REGISTER;
        if (is_among(back, free))
            return back;
        if (liveness_crosses_call(emitter, value))
            free = if_any(free, KEPT_REGISTERS);
        const Node *phi = value->phi;
        for (uint32_t left = MOST_PHIS_FOLLOWED; phi != NULL && left > 0; phi = phi->phi, left--)
            if (is_among(phi->hint, free))
                return phi->hint;
        if (is_among(value->hint, free))
            return value->hint;
    }
    if (is_among(preferred, free))
        return preferred;
    if (top != NULL)
        free = if_any(free, ~top->occupied);
    /* Low registers make shorter instructions, and a kept one must be saved. */
    free = if_any(if_any(free, LOW_REGISTERS), emitter->changed | ~(uint32_t)KEPT_REGISTERS);
    return (free & ARGUMENT_REGISTERS) != 0 ? (Register)(31 - __builtin_clz(free & ARGUMENT_REGISTERS))
                                            : lowest_register(free);
}

static Register take(Emitter *emitter, const Node *value, uint32_t among, Register preferred) {
    among &= emitter->allowed & ~emitter->locked;
    uint32_t free = among & ~emitter->now.occupied;
    Register holder = free != 0 ? registers_choose(emitter, value, free, preferred) : evict(emitter, among);
    emitter->locked |= 1U << holder;
    emitter->changed |= 1U << holder;
    return holder;
}

Register registers_temporary(Emitter *emitter, uint32_t among) {
    return take(emitter, NULL, among, NO_REGISTER);
}

Register registers_use(Emitter *emitter, Node *value, uint32_t among) {
    Register holder = value->holder;
    if (holder != NO_REGISTER) {
        emitter->locked |= 1U << holder;
        if (among >> holder & 1)
            return holder;
        Register copy = registers_temporary(emitter, among);
        emitter->backend->move(emitter, copy, holder);
        return copy;
    }
    holder = take(emitter, value, among, NO_REGISTER);
    if (value->block == NULL)
        emitter->backend->constant(emitter, holder, value);
    else
        emitter->backend->move(emitter, holder, registers_home(emitter, value));
    registers_set(emitter, holder, value);
    emitter->now.stored |= 1U << holder;
    return holder;
}

void registers_release(Emitter *emitter) {
    const Node *node = emitter->node;
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *input = node->inputs[i];
        if (input->holder != NO_REGISTER && input->operation != IR_VM && !liveness_outlasts(emitter, input)) {
            emitter->locked &= ~(1U << input->holder);
            registers_clear(emitter, input->holder);
        }
    }
}

Register registers_define(Emitter *emitter, Node *value, uint32_t among, Register preferred) {
    Register holder = take(emitter, value, among, preferred);
    registers_set(emitter, holder, value);
    /* The phi's other inputs will try for the same register. */
    if (value->phi != NULL && value->phi->position > value->position && !emitter->block->is_cold)
        value->phi->hint = holder;
    return holder;
}

Registers *registers_save(Emitter *emitter) {
    const Registers *now = &emitter->now;
    uint32_t count = now->occupied != 0 ? 32 - (uint32_t)__builtin_clz(now->occupied) : 0;
    size_t size = offsetof(Registers, values) + count * sizeof(Node *);
    return memmove(graph_allocate(emitter->graph, size), now, size);
}

void registers_restore(Emitter *emitter, const Registers *saved) {
    Registers *now = &emitter->now;
    EACH_REGISTER(holder, now->occupied) {
        now->values[holder]->holder = NO_REGISTER;
    }
    now->occupied = saved->occupied;
    now->stored = saved->stored;
    EACH_REGISTER(holder, now->occupied) {
        (now->values[holder] = saved->values[holder])->holder = (uint8_t)holder;
    }
}
