/* Sets up a loop: guesses the facts that hold at its top, fills the registers, and polls for signals. */
#include "vm/compile/compiler.h"

_Static_assert(OPERAND_INDEX(branch.left) == 0 && OPERAND_INDEX(branch.right) == 1,
               "a `side` is one of these");

/* A loop that is known to end within this many rounds, or within an array's length, does not poll. */
enum { LONGEST_UNPOLLED_RUN = 1 << 16, USE_WEIGHT = 4, HEAVIEST = 200, MOST_TEMPORARIES = 5 };

typedef struct {
    SlotSet assigned;
    SlotSet reassigned; /* More than once. */
    uint32_t temporaries;
    bool has_calls;
    bool has_inner_loop;
    bool is_simple; /* It has no other loop inside, and one backward jump. */
    uint8_t weights[KEY_NONE];
} Survey;

static void survey_shape(const Node *top, Survey *survey) {
    survey->is_simple = true;
    for (const Node *node = top; node <= top->loop_end; node++) {
        survey->reassigned |= survey->assigned & node->defines;
        survey->assigned |= node->defines;
        survey->has_calls |= (node->flags & (NODE_CALLS | NODE_EXITS)) == NODE_CALLS;
        survey->has_inner_loop |= node != top && node->flags & NODE_LOOP;
        if (survey->has_inner_loop || node_is_switch(node) || (node != top->loop_end && node->target == top))
            survey->is_simple = false;
    }
}

/* The one node that assigns the slot, if that adds something unchanging to it on every round. */
static const Node *find_step(const Node *top, const Survey *survey, int32_t slot) {
    if (slots_have(survey->reassigned, (uint32_t)slot))
        return NULL;
    for (const Node *node = top->loop_end; node >= top; node--) {
        if (slots_have(node->defines, (uint32_t)slot)) {
            bool is_steady = node->flags & NODE_CONSTANT ||
                             !slots_have(survey->assigned, (uint32_t)node->as.binary.right & KEY_INDEX_MASK);
            return node->opcode == OP_ADD && node->as.binary.left == slot && is_steady ? node : NULL;
        }
        if (node->flags & NODE_TARGET)
            break;
    }
    return NULL;
}

static Fact last_source(const Compiler *compiler, const Node *node, uint32_t index) {
    return fact_of(compiler,
                   (Operand){node->operands[index], (node->flags & NODE_CONSTANT) != 0, NO_REGISTER});
}

/*
 * A counter moves away from its first value, and the loop's test bounds it on the other side. `side` is the
 * index of the counter among the test's operands. A wrong guess costs only a pass, as each backward jump
 * checks it.
 */
static Fact guess_counter(const Compiler *compiler, const Survey *survey, const Node *step, uint32_t side) {
    const Node *test = compiler->node->loop_end;
    Fact guess = fact_of(compiler, (Operand){step->as.binary.result, false, NO_REGISTER});
    Fact change = last_source(compiler, step, OPERAND_INDEX(binary.right));
    bool is_constant = test->flags & NODE_CONSTANT;
    /* What is known now of a bound that the loop assigns says nothing of its value at the test. */
    bool is_fixed = is_constant || !slots_have(survey->assigned, (uint32_t)test->operands[!side]);
    Fact bound = is_fixed ? last_source(compiler, test, !side) : fact_unknown;
    /* The loop goes on while counter < bound or bound >= counter, which cap the counter; or while bound <
     * counter or counter >= bound, which hold it up. With <, it stays one short of the bound. */
    int32_t strictness = test->opcode == OP_IF_LT;
    bool is_capped = (side == 0) == (test->opcode == OP_IF_LT);
    guess.flags = 0;
    guess.length_of = NO_SLOT;
    if (is_capped && change.low >= 0 && bound.high > INT32_MIN) {
        /* The first round begins untested, so the range takes in the first value too. */
        int32_t first_high = guess.high;
        guess.high = guess.high > bound.high - strictness ? guess.high : bound.high - strictness;
        /* Passing the test puts the counter within an array if the bound is its length, or within it too. */
        uint8_t array = strictness && bound.length_of != NO_SLOT ? bound.length_of : bound.below;
        /* `i < a.length` assigns its bound just before each test. */
        if (!is_fixed && strictness && test[-1].opcode == OP_ARRAY_LENGTH &&
            test[-1].as.length.result == test->as.branch.right) {
            array = (uint8_t)test[-1].as.length.array;
            guess.high = first_high < LONGEST_ARRAY || guess.below == array ? LONGEST_ARRAY : guess.high;
        }
        /* Again, that holds at the top only if it holds of the first value. */
        const Fact *length = array != NO_SLOT ? fact_at(compiler, array) : &fact_unknown;
        bool starts_below = guess.below == array || (length->flags & FACT_ARRAY && first_high < length->low);
        guess.below = starts_below ? array : NO_SLOT;
        /* A step that could overflow would pass the test with a value below the first. */
        return (int64_t)guess.high + change.high <= INT32_MAX ? guess : fact_unknown;
    }
    if (!is_capped && change.high <= 0 && bound.low < INT32_MAX) {
        guess.low = guess.low < bound.low + strictness ? guess.low : bound.low + strictness;
        return (int64_t)guess.low + change.low >= INT32_MIN ? guess : fact_unknown;
    }
    return fact_unknown;
}

static void guess_facts(const Compiler *compiler, const Survey *survey, Machine *wanted) {
    const Node *top = compiler->node;
    const Node *test = top->loop_end;
    /* One refutation gives up the counters, and a second also the slots that the loop leaves alone. */
    SlotSet steady = top->doubts < 2 ? top->live & ~survey->assigned : 0;
    bool is_counted = top->doubts == 0 && (test->opcode == OP_IF_LT || test->opcode == OP_IF_GE);
    for (uint32_t slot = 0; slot < compiler->graph.slot_count; slot++) {
        Fact *fact = &wanted->facts[slot];
        if (!slots_have(steady, slot)) {
            uint32_t side = test->as.branch.left != (int32_t)slot;
            bool is_tested =
                is_counted &&
                (side == 0 || (!(test->flags & NODE_CONSTANT) && test->as.branch.right == (int32_t)slot));
            const Node *step =
                is_tested && slots_have(top->live, slot) ? find_step(top, survey, (int32_t)slot) : NULL;
            *fact = step != NULL ? guess_counter(compiler, survey, step, side) : fact_unknown;
        }
        if (fact->below != NO_SLOT && !slots_have(steady, fact->below))
            fact->below = NO_SLOT;
        if (fact->length_of != NO_SLOT && !slots_have(steady, fact->length_of))
            fact->length_of = NO_SLOT;
        fact->place = NO_REGISTER;
    }
}

static void weigh(Survey *survey, uint32_t key, uint32_t weight) {
    if (survey->weights[key] < HEAVIEST)
        survey->weights[key] += (uint8_t)weight;
}

static void weigh_constant(Compiler *compiler, Survey *survey, Constant constant) {
    uint32_t i = 0;
    while (i < compiler->constant_count && (compiler->constants[i].value != constant.value ||
                                            compiler->constants[i].is_pointer != constant.is_pointer))
        i++;
    if (i == MAX_CONSTANTS)
        return;
    compiler->constants[i] = constant;
    compiler->constant_count += i == compiler->constant_count;
    weigh(survey, KEY_CONSTANT + i, USE_WEIGHT - 1);
}

static void weigh_constants(Compiler *compiler, Survey *survey, const Node *node) {
    if (opcode_in(node->opcode, OPS_STATIC))
        return weigh_constant(compiler, survey, (Constant){(uint32_t)node->as.variable.address, true});
    if (node->opcode != OP_CONST && !(node->flags & NODE_CONSTANT))
        return;
    uint32_t value = (uint32_t)(node->opcode == OP_STORE_BYTE_CONST ? node->as.element.value
                                : node->opcode == OP_CONST          ? node->as.unary.source
                                : node->target != NULL              ? node->as.branch.right
                                                                    : node->as.binary.right);
    /* A store, a division and a multiplication that is no shift have no immediate form. For the rest, a trial
     * encoding into no space tells. */
    bool needs_register =
        node->opcode == OP_STORE_BYTE_CONST || (opcode_in(node->opcode, OPS_MULTIPLICATIVE) &&
                                                (node->opcode != OP_MUL || (value & (value - 1)) != 0));
    if (needs_register ||
        !thumb_alu_immediate(&(Thumb){NULL, 0, 0}, node->opcode == OP_AND ? ALU_AND : ALU_SUB | SET_FLAGS, R0,
                             R0, value))
        weigh_constant(compiler, survey, (Constant){value, false});
}

/* For an array that the loop does not replace, its length and first element's address stand in for it. */
static SlotSet weigh_array(Survey *survey, const Machine *wanted, const Node *node) {
    uint32_t array = (uint32_t)node->as.element.array;
    if (!(node_accesses_element(node) || node->opcode == OP_ARRAY_LENGTH) ||
        slots_have(survey->assigned, array))
        return 0;
    const Fact *length = &wanted->facts[array];
    bool is_length_known = length->flags & FACT_ARRAY && length->low == length->high;
    if (node->opcode == OP_ARRAY_LENGTH) {
        weigh(survey, KEY_LENGTH + array, is_length_known ? 0 : USE_WEIGHT - 2);
        return fact_is_not_zero(length) ? slot_bit(array) : 0;
    }
    weigh(survey, KEY_DATA + array, 2 * USE_WEIGHT);
    if (!is_length_known && wanted->facts[node->as.element.index].below != array)
        weigh(survey, KEY_LENGTH + array, fact_is_not_zero(length) ? USE_WEIGHT : 2 * USE_WEIGHT);
    return node->opcode == OP_STORE_REFERENCE || node->opcode == OP_STORE_BYTE_OR_BOOLEAN ? 0
                                                                                          : slot_bit(array);
}

/* Inner loops choose for themselves, and no register outlasts a call. */
static void weigh_uses(Compiler *compiler, Survey *survey, const Machine *wanted) {
    const Node *top = compiler->node;
    bool calls_always = false;
    bool may_branch = false;
    for (const Node *node = top; node <= top->loop_end && !calls_always; node++) {
        if (node != top && node->flags & NODE_LOOP) {
            node = node->loop_end;
            continue;
        }
        if (node->flags & NODE_EXITS)
            continue;
        SlotSet uses = node->uses & top->live;
        if (node->flags & NODE_CALLS) {
            calls_always = !may_branch;
            continue;
        }
        may_branch |= node->target != NULL;
        if (!survey->has_calls) {
            uses &= ~weigh_array(survey, wanted, node);
            weigh_constants(compiler, survey, node);
        }
        while (uses != 0) {
            uint32_t slot = slots_take(&uses);
            if (!fact_is_constant(&wanted->facts[slot]))
                weigh(survey, slot,
                      node->opcode == OP_SKIP                                        ? 1
                      : slots_have(survey->assigned & ~compiler->graph.fields, slot) ? 2 * USE_WEIGHT
                                                                                     : USE_WEIGHT);
        }
        uint32_t temporaries = opcode_in(node->opcode, OPS_LONG_OR_REAL);
        for (SlotSet slots = node->live_after & ~top->live & survey->assigned; slots != 0; slots &= slots - 1)
            temporaries++;
        survey->temporaries = temporaries > survey->temporaries ? temporaries : survey->temporaries;
    }
}

/* Takes the heaviest keys, heaviest first. What the registers hold now weighs a little, so that it may stay.
 */
static uint32_t choose_keys(const Compiler *compiler, Survey *survey, uint8_t *chosen) {
    for (uint32_t left = survey->has_calls ? 0 : compiler->machine->occupied; left != 0; left &= left - 1) {
        uint32_t key = compiler->machine->holders[__builtin_ctz(left)];
        if (key < KEY_LENGTH && slots_have(compiler->node->live, key))
            weigh(survey, key, 1U + slots_have(compiler->machine->dirty, key));
    }
    uint32_t temporaries = survey->temporaries < 1                  ? 1
                           : survey->temporaries < MOST_TEMPORARIES ? survey->temporaries
                                                                    : MOST_TEMPORARIES;
    uint32_t room = (uint32_t)__builtin_popcount(ALL_REGISTERS) - temporaries;
    uint32_t count = 0;
    for (uint32_t kind = KEY_SLOT; kind <= KEY_CONSTANT; kind += KEY_LENGTH) {
        uint32_t end = kind + (kind == KEY_CONSTANT ? compiler->constant_count : compiler->graph.slot_count);
        for (uint32_t key = kind; key < end; key++) {
            if (survey->weights[key] == 0)
                continue;
            uint32_t at = count;
            for (; at > 0 && survey->weights[chosen[at - 1]] < survey->weights[key]; at--)
                chosen[at] = chosen[at - 1];
            chosen[at] = (uint8_t)key;
            count += count < room;
        }
    }
    return count;
}

static void fill_registers(const Compiler *compiler, Survey *survey, Machine *wanted) {
    uint8_t chosen[REGISTER_LIMIT];
    uint32_t count = choose_keys(compiler, survey, chosen);
    wanted->occupied = 0;
    wanted->initialized = 0;
    wanted->is_rare = false;
    wanted->dirty = 0;
    memset(wanted->holders, KEY_NONE, sizeof wanted->holders);
    for (uint32_t i = 0; i < count; i++) {
        Register present = registers_find(compiler->machine, chosen[i]);
        if (present != NO_REGISTER)
            registers_set(wanted, present, chosen[i]);
        if (chosen[i] < KEY_LENGTH)
            wanted->dirty |=
                (survey->assigned | compiler->machine->dirty) & slot_bit(chosen[i]) & ~compiler->graph.fields;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (registers_find(compiler->machine, chosen[i]) != NO_REGISTER)
            continue;
        /* A slot may hold a reference, and only a low register is checked for null in one instruction. */
        uint32_t free = ALL_REGISTERS & ~wanted->occupied;
        uint32_t low = free & LOW_REGISTERS;
        bool takes_low = chosen[i] < KEY_LENGTH && (low & (low - 1)) != 0;
        registers_set(wanted, (Register)(31 - __builtin_clz(takes_low ? low : free)), chosen[i]);
    }
}

static bool indexes_every_round(const Node *top, const Survey *survey, int32_t slot) {
    for (const Node *node = top; node <= top->loop_end && node->target == NULL; node++)
        if (node_accesses_element(node) && node->as.element.index == slot &&
            !slots_have(survey->assigned, (uint32_t)node->as.element.array))
            return true;
    return false;
}

/*
 * Whether some slot moves one way on every round, and cannot do so for long: its range is short, or it
 * indexes an array. A step no longer than an array cannot wrap around from one valid index to another.
 */
static bool ends_soon(const Compiler *compiler, const Survey *survey) {
    const Node *top = compiler->node;
    for (SlotSet slots = survey->is_simple && !survey->has_calls ? top->live & survey->assigned : 0;
         slots != 0;) {
        int32_t slot = (int32_t)slots_take(&slots);
        const Node *step = find_step(top, survey, slot);
        if (step == NULL)
            continue;
        Fact change = last_source(compiler, step, OPERAND_INDEX(binary.right));
        const Fact *counter = fact_at(compiler, slot);
        if ((change.low > 0 || change.high < 0) && change.low >= -LONGEST_ARRAY &&
            change.high <= LONGEST_ARRAY &&
            ((int64_t)counter->high - counter->low <= LONGEST_UNPOLLED_RUN ||
             (counter->low >= 0 && counter->below != NO_SLOT) || indexes_every_round(top, survey, slot)))
            return true;
    }
    return false;
}

void loops_enter(Compiler *compiler) {
    Node *top = compiler->node;
    Survey survey = {0};
    machine_prune(compiler->machine, top->live);
    Machine *wanted = top->state = machine_save(compiler, top->live);
    if (wanted == NULL)
        return;
    survey_shape(top, &survey);
    guess_facts(compiler, &survey, wanted);
    uint32_t initialized = wanted->initialized;
    if (top->doubts == 0)
        hoisting_check_lengths(compiler, wanted, top->live & ~survey.assigned);
    weigh_uses(compiler, &survey, wanted);
    fill_registers(compiler, &survey, wanted);
    edges_conform(compiler, wanted, top->live);
    machine_copy(compiler, compiler->machine, wanted);
    compiler->loop = top;
    edges_add_entry(compiler);
    if (top->doubts == 0 && !survey.has_inner_loop)
        hoisting_check_classes(compiler, initialized);
    wanted->initialized = compiler->machine->initialized;
    wanted->loop_top = compiler->hot.size;
    if (compiler->options->polls && !ends_soon(compiler, &survey)) {
        Register signal = registers_spare(compiler) != NO_REGISTER ? registers_spare(compiler) : R12;
        thumb_transfer(compiler->code, LDRB, signal, VM, VM_ANY_SIGNAL);
        exits_if_zero(compiler, false, signal);
    }
}
