/*
 * Chooses what the registers hold at a loop's top. What the loop's own values do not need goes to the values
 * from outside that it uses most, so that no round has to put those back.
 */
#include "vm/compile/emit/emitter.h"

enum { MOST_CANDIDATES = 32, MOST_LEFT_OUT = 3, WEIGHT_OF_INNER = 8, WEIGHT_OF_PHI = 1 << 12 };

typedef struct {
    Emitter *emitter;
    const Loop *loop;
    Node *candidates[MOST_CANDIDATES];
    uint32_t count;
    uint32_t worth;     /* Of a use in the present block. */
    uint32_t last_call; /* The position of the last one that is not cold, or 0. */
    /* How many registers of the core and of the FPU the loop's own values take, now and at most. */
    int32_t taken[2], most[2];
    int32_t unplaced; /* How many of those of the core have no register at the top. */
} Survey;

static ALWAYS_INLINE bool is_floating(const Node *value) {
    return value->flags & NODE_FLOATING;
}

static void weigh(Survey *survey, Node *value, uint32_t weight) {
    if (value->weight == 0 && survey->count == MOST_CANDIDATES)
        return;
    if (value->weight == 0)
        survey->candidates[survey->count++] = value;
    value->weight = (uint16_t)(value->weight + weight < UINT16_MAX ? value->weight + weight : UINT16_MAX);
}

static void take(Survey *survey, const Node *value) {
    int32_t taken = ++survey->taken[is_floating(value)];
    int32_t *most = &survey->most[is_floating(value)];
    *most = taken > *most ? taken : *most;
}

static bool is_first_mention(const Node *node, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (node->inputs[i] == node->inputs[index])
            return false;
    return true;
}

static void survey_node(Survey *survey, const Block *block, const Node *node) {
    const Loop *loop = survey->loop;
    for (uint32_t i = 0; i < node->count; i++) {
        Node *input = node->inputs[i];
        if (!loop_has(loop, input)) {
            if (i < node->operands && !block->is_cold && liveness_needs_register(survey->emitter, node, i))
                weigh(survey, input, (input->block != NULL ? 2 : 1) * survey->worth);
        } else if (input->end == node->position + (i >= node->operands && node->operation == IR_CALL) &&
                   is_first_mention(node, i)) {
            survey->taken[is_floating(input)]--;
        }
    }
    if (node->operation == IR_CALL && !block->is_cold) {
        /* Across a call only the kept registers count, so what is live there stands for the difference too.
         */
        int32_t lost = __builtin_popcount(survey->emitter->allowed & CORE_REGISTERS & ~KEPT_REGISTERS);
        survey->most[0] =
            survey->taken[0] + lost > survey->most[0] ? survey->taken[0] + lost : survey->most[0];
        survey->last_call = node->position;
    }
    if (node->end != 0 && node->operation < IR_JUMP)
        take(survey, node);
}

/* What is live at the top comes from outside. */
static void count_own(Survey *survey, const Block *block) {
    const Emitter *emitter = survey->emitter;
    survey->taken[0] = survey->taken[1] = 0;
    for (uint32_t word = 0; word < emitter->words; word++)
        for (uint32_t own = block->stretch->live[word] & ~survey->loop->header->stretch->live[word]; own != 0;
             own &= own - 1)
            survey->taken[(emitter->floating[word] & own & -own) != 0]++;
}

static void survey_loop(Survey *survey) {
    const Loop *loop = survey->loop;
    EACH_BLOCK_IN(block, loop) {
        if (block->is_cold && !loop->header->is_cold)
            continue;
        count_own(survey, block);
        survey->worth = block->loop != loop ? WEIGHT_OF_INNER : 1 + block_dominates(block, loop_latch(loop));
        EACH_NODE(phi, block->phis) {
            if (block == loop->header)
                weigh(survey, phi, WEIGHT_OF_PHI + phi->uses);
            take(survey, phi);
        }
        EACH_NODE(node, block->first) {
            survey_node(survey, block, node);
        }
        survey_node(survey, block, block->end);
    }
}

static Node *take_heaviest(Survey *survey) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < survey->count; i++)
        best = survey->candidates[i]->weight > survey->candidates[best]->weight ? i : best;
    Node *value = survey->candidates[best];
    survey->candidates[best] = survey->candidates[--survey->count];
    value->weight = 0;
    return value;
}

static uint32_t registers_for(Survey *survey, const Node *value) {
    Emitter *emitter = survey->emitter;
    bool is_kept = survey->last_call != 0 &&
                   (value->block != survey->loop->header || liveness_crosses_call(emitter, value));
    return emitter->allowed & (is_floating(value) ? FLOAT_REGISTERS : CORE_REGISTERS) &
           (is_kept ? KEPT_REGISTERS : UINT32_MAX);
}

/* Where the preheader has it, or what it starts as. */
static Register place_before(const Survey *survey, const Node *value) {
    const Registers *before = loop_preheader(survey->loop)->stretch->at_end;
    value = value->block == survey->loop->header ? value->inputs[0] : value;
    EACH_REGISTER(holder, before->occupied) {
        if (before->values[holder] == value)
            return holder;
    }
    return NO_REGISTER;
}

static void settle(Survey *survey, Register holder, Node *value, Register old) {
    Emitter *emitter = survey->emitter;
    registers_set(emitter, holder, value);
    survey->unplaced -= value->block == survey->loop->header;
    if (value->block == survey->loop->header)
        value->hint = holder;
    else if (old == NO_REGISTER || loop_preheader(survey->loop)->stretch->at_end->stored >> old & 1)
        emitter->now.stored |= 1U << holder;
}

static void place(Survey *survey, Node *value, bool may_move) {
    Emitter *emitter = survey->emitter;
    uint32_t free = registers_for(survey, value) & ~emitter->now.occupied;
    /* The loop's own values make better use of the low registers than a steady one does. */
    if (value->block != survey->loop->header &&
        __builtin_popcount(LOW_REGISTERS & ~emitter->now.occupied) <= survey->unplaced &&
        (free & ~LOW_REGISTERS) != 0)
        free &= ~LOW_REGISTERS;
    Register old = place_before(survey, value);
    bool stays = old != NO_REGISTER && free >> old & 1;
    if (value->holder != NO_REGISTER || free == 0 || !(stays || may_move))
        return;
    settle(survey, stays ? old : registers_choose(emitter, NULL, free, NO_REGISTER), value, old);
}

static void set_lesser(Survey *survey, Register holder, Node *value) {
    settle(survey, holder, value, place_before(survey, value));
    /* The prologue saves a high register by way of the low ones. */
    if (KEPT_REGISTERS >> holder & 1)
        survey->emitter->changed |= KEPT_REGISTERS & LOW_REGISTERS;
}

/* The values are the heaviest of those that are left out. What the loop does not use may stay too. */
static void place_in_lesser(Survey *survey, Node *const *values, uint32_t count) {
    Emitter *emitter = survey->emitter;
    const Registers *before = loop_preheader(survey->loop)->stretch->at_end;
    uint32_t lesser =
        emitter->backend->lesser_registers & (survey->last_call != 0 ? KEPT_REGISTERS : UINT32_MAX);
    count = count < (uint32_t)__builtin_popcount(lesser) ? count : (uint32_t)__builtin_popcount(lesser);
    for (uint32_t i = 0; i < count; i++) {
        Register old = place_before(survey, values[i]);
        if (old != NO_REGISTER && (lesser & ~emitter->now.occupied) >> old & 1)
            set_lesser(survey, old, values[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t free = lesser & ~emitter->now.occupied;
        free = (free & ~before->occupied) != 0 ? free & ~before->occupied : free;
        if (values[i]->holder == NO_REGISTER)
            set_lesser(survey, free >> R12 & 1 ? R12 : lowest_register(free), values[i]);
    }
    EACH_REGISTER(holder, lesser & before->occupied & ~emitter->now.occupied) {
        Node *value = before->values[holder];
        if (value->holder == NO_REGISTER &&
            (value->block == NULL ? value->end > survey->loop->last->stretch->end
                                  : liveness_has(survey->loop->header->stretch->live, value)))
            set_lesser(survey, holder, value);
    }
}

void headers_choose(Emitter *emitter, const Loop *loop) {
    Survey survey = {.emitter = emitter, .loop = loop};
    survey_loop(&survey);
    const Registers *before = loop_preheader(loop)->stretch->at_end;
    EACH_REGISTER(holder, emitter->now.occupied) {
        registers_clear(emitter, holder);
    }
    int32_t spare[] = {__builtin_popcount(emitter->allowed & CORE_REGISTERS) - survey.most[0],
                       __builtin_popcount(emitter->allowed & FLOAT_REGISTERS) - survey.most[1]};
    survey.unplaced = survey.last_call == 0 ? survey.most[0] : 0;
    Node **chosen = survey.candidates + MOST_CANDIDATES;
    Node *left_out[MOST_LEFT_OUT];
    uint32_t left_out_count = 0;
    bool is_short = false;
    while (survey.count > 0) {
        Node *value = take_heaviest(&survey);
        /* What is left out takes a register each time that it is used. */
        bool is_needed =
            !is_short && survey.count > 0 && spare[is_floating(value)] == 1 && survey.last_call == 0;
        if (value->block == loop->header || (!is_needed && spare[is_floating(value)]-- > 0)) {
            *--chosen = value;
            continue;
        }
        if (left_out_count < MOST_LEFT_OUT && !loop->has_inner && !loop->header->is_cold)
            left_out[left_out_count++] = value;
        if (!is_short) {
            is_short = true;
            spare[is_floating(value)] = 0;
        }
    }
    for (uint32_t round = 0; round < 2; round++)
        for (Node **value = survey.candidates + MOST_CANDIDATES; value-- > chosen;)
            place(&survey, *value, round == 1);
    if (emitter->backend->lesser_registers != 0)
        place_in_lesser(&survey, left_out, left_out_count);
    /* What the loop does not use may stay, if there is room to spare. */
    EACH_REGISTER(holder, before->occupied & ~emitter->now.occupied) {
        Node *value = before->values[holder];
        if (value->holder == NO_REGISTER && liveness_has(loop->header->stretch->live, value) &&
            spare[is_floating(value)] > 0) {
            place(&survey, value, false);
            spare[is_floating(value)] -= value->holder != NO_REGISTER;
        }
    }
}
