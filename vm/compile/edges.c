/* Carries the model of the machine along jumps, and from the interpreter into loops. */
#include "vm/compile/compiler.h"
#include "vm/front/services.h"

void machine_clear(const Compiler *compiler, Machine *machine) {
    machine->dirty = machine->held = 0;
    machine->occupied = 0;
    machine->initialized = 0;
    machine->is_rare = false;
    memset(machine->holders, KEY_NONE, sizeof machine->holders);
    for (uint32_t slot = 0; slot < compiler->graph.slot_count; slot++)
        machine->facts[slot] = fact_unknown;
}

void machine_copy(const Compiler *compiler, Machine *to, const Machine *from) {
    *to = *from;
    const Fact *fact = from->facts;
    for (Fact *copy = to->facts, *end = copy + compiler->graph.slot_count; copy != end;)
        *copy++ = *fact++;
}

uint32_t machine_prune(Machine *machine, SlotSet live) {
    uint32_t freed = 0;
    machine->dirty &= live;
    if ((machine->held & ~live) == 0)
        return 0;
    machine->held &= live;
    for (uint32_t left = machine->occupied; left != 0; left &= left - 1) {
        Register holder = (Register)__builtin_ctz(left);
        uint32_t key = machine->holders[holder];
        if (key < KEY_CONSTANT && !slots_have(live, key & KEY_INDEX_MASK)) {
            registers_set(machine, holder, KEY_NONE);
            freed |= 1U << holder;
        }
    }
    return freed;
}

Machine *machine_save(Compiler *compiler, SlotSet live) {
    Machine *copy = scratch_allocate(compiler->machine_size);
    compiler->failed |= copy == NULL;
    if (copy != NULL) {
        machine_copy(compiler, copy, compiler->machine);
        machine_prune(copy, live);
    }
    return copy;
}

/* The slots are already where `wanted` has them. */
static void derive(Compiler *compiler, const Machine *wanted, Register to, uint32_t key) {
    Thumb *code = compiler->code;
    uint32_t index = key & KEY_INDEX_MASK;
    if (key >= KEY_CONSTANT)
        return assembler_constant(compiler, to, compiler->constants[index]);
    if (key < KEY_LENGTH)
        return registers_load(compiler, wanted, to, key);
    Register array = wanted->facts[index].place;
    if (array == NO_REGISTER)
        registers_load(compiler, wanted, array = to, index);
    if (key >= KEY_DATA) {
        thumb_alu_immediate(code, ALU_ADD, to, array, ARRAY_HEADER_SIZE);
    } else if (fact_is_not_zero(&wanted->facts[index])) {
        thumb_transfer(code, LDR, to, array, OBJECT_HEADER_SIZE);
    } else {
        thumb_alu_immediate(code, ALU_ADD | SET_FLAGS, to, array, 0);
        thumb_if(code, NE, false);
        thumb_transfer(code, LDR, to, to, OBJECT_HEADER_SIZE);
    }
}

void edges_conform(Compiler *compiler, const Machine *wanted, SlotSet live) {
    registers_write_back(compiler, live & ~wanted->dirty);
    Move moves[REGISTER_LIMIT];
    uint32_t count = 0;
    uint32_t derived = 0;
    for (uint32_t left = wanted->occupied; left != 0; left &= left - 1) {
        Register to = (Register)__builtin_ctz(left);
        uint32_t key = wanted->holders[to];
        if (compiler->machine->holders[to] == key)
            continue;
        Register from = registers_find(compiler->machine, key);
        if (key < compiler->graph.first_field)
            moves[count++] = (Move){to, from, operand_of_slot(compiler, (int32_t)key)};
        else if (from != NO_REGISTER)
            moves[count++] = (Move){.to = to, .from = from};
        else
            derived |= 1U << (key < KEY_LENGTH ? to : to + 16); /* Fields come before their lengths. */
    }
    registers_move_all(compiler, moves, count);
    for (; derived != 0; derived &= derived - 1) {
        Register to = (Register)(__builtin_ctz(derived) % 16);
        derive(compiler, wanted, to, wanted->holders[to]);
    }
}

/* The target's code has yet to be made, so its model can still claim less. */
static void merge_into(const Compiler *compiler, const Node *target) {
    const Machine *machine = compiler->machine;
    Machine *merged = target->state;
    merged->initialized &= machine->initialized;
    merged->is_rare &= machine->is_rare;
    for (SlotSet slots = target->live; slots != 0;) {
        uint32_t slot = slots_take(&slots);
        fact_merge(&merged->facts[slot], &machine->facts[slot]);
        if (merged->facts[slot].place != NO_REGISTER)
            merged->dirty |= machine->dirty & slot_bit(slot);
    }
    if (machine->is_rare && !merged->is_rare)
        return;
    /* What only one way has, the other need not fetch, unless the loop around them wants it. */
    const Node *loop = compiler->loop != NULL && target <= compiler->loop->loop_end ? compiler->loop : NULL;
    for (uint32_t left = merged->occupied; left != 0; left &= left - 1) {
        Register holder = (Register)__builtin_ctz(left);
        uint32_t key = merged->holders[holder];
        bool is_needless = key >= KEY_LENGTH || !slots_have(merged->dirty, key);
        if (is_needless && registers_find(machine, key) == NO_REGISTER &&
            (loop == NULL || loop->state->holders[holder] != key))
            registers_set(merged, holder, KEY_NONE);
    }
}

static void check_guesses(Compiler *compiler, Node *loop) {
    bool hold = (loop->state->initialized & ~compiler->machine->initialized) == 0;
    for (SlotSet slots = loop->live; hold && slots != 0;) {
        uint32_t slot = slots_take(&slots);
        hold = fact_implies(&compiler->machine->facts[slot], &loop->state->facts[slot]);
    }
    loop->doubts += !hold && loop->doubts < 2;
    compiler->refuted |= !hold;
}

static void branch(Compiler *compiler, ThumbCondition condition, const Node *target) {
    if (target <= compiler->node)
        assembler_branch(compiler, condition, target->state->loop_top);
    else
        assembler_branch_to_node(compiler, condition, target);
}

/* Whether the moves that a loop's top needs would keep the flags, and all that the way out of the loop needs.
 */
static bool can_conform_first(const Compiler *compiler, const Node *top) {
    const Machine *machine = compiler->machine;
    for (uint32_t left = top->state->occupied; left != 0; left &= left - 1) {
        uint32_t key = top->state->holders[__builtin_ctz(left)];
        if (key >= KEY_LENGTH && key < KEY_CONSTANT && registers_find(machine, key) == NO_REGISTER)
            return false;
    }
    return !node_is_switch(compiler->node) && (compiler->node->live_after & ~top->live & machine->dirty) == 0;
}

static void conform_for_good(Compiler *compiler, const Node *top) {
    Machine *machine = compiler->machine;
    edges_conform(compiler, top->state, top->live);
    for (uint32_t left = machine->occupied; left != 0; left &= left - 1)
        registers_set(machine, (Register)__builtin_ctz(left), KEY_NONE);
    for (uint32_t left = top->state->occupied; left != 0; left &= left - 1)
        registers_set(machine, (Register)__builtin_ctz(left), top->state->holders[__builtin_ctz(left)]);
    machine->dirty &= top->state->dirty;
}

void edges_jump(Compiler *compiler, ThumbCondition condition, Node *target) {
    target->flags |= NODE_TARGET;
    if (target->state == NULL) {
        /* A loop has no model only if scratch memory ran out. */
        if (target > compiler->node && (target->state = machine_save(compiler, target->live)) != NULL)
            branch(compiler, condition, target);
        return;
    }
    if (target <= compiler->node)
        check_guesses(compiler, target);
    else
        merge_into(compiler, target);
    if (condition == ALWAYS) {
        edges_conform(compiler, target->state, target->live);
        return branch(compiler, ALWAYS, target);
    }
    if (target <= compiler->node && can_conform_first(compiler, target)) {
        conform_for_good(compiler, target);
        return branch(compiler, condition, target);
    }
    /* A branch around the moves, which becomes the jump itself if there are none. */
    uint32_t reserved = assembler_reserve(compiler);
    uint32_t start = compiler->hot.size;
    edges_conform(compiler, target->state, target->live);
    if (compiler->hot.size == start) {
        compiler->hot.size = reserved;
        return branch(compiler, condition, target);
    }
    branch(compiler, ALWAYS, target);
    assembler_fill(compiler, reserved, condition ^ 1);
}

void edges_arrive(Compiler *compiler) {
    compiler->last_shift.end = 0;
    Node *node = compiler->node;
    if (node->state != NULL) {
        if (compiler->reachable) {
            merge_into(compiler, node);
            edges_conform(compiler, node->state, node->live);
        }
        machine_copy(compiler, compiler->machine, node->state);
        compiler->reachable = true;
    } else if (!compiler->reachable && node->flags & NODE_LOOP) {
        /* Only the interpreter gets here, or a jump from further on. */
        machine_clear(compiler, compiler->machine);
        compiler->reachable = true;
    }
    node->position = compiler->hot.size;
}

static void put_entry(Compiler *compiler, uint32_t position) {
    Thumb *table = &compiler->entries;
    uint32_t start = table->size;
    uint16_t count = 0;
    table->size += sizeof(Entry);
    for (SlotSet slots = compiler->node->live; slots != 0;) {
        uint32_t slot = slots_take(&slots);
        Fact fact = compiler->machine->facts[slot];
        fact.place = (uint8_t)slot;
        if (fact_implies(&fact_unknown, &fact))
            continue;
        if (table->size + sizeof fact <= table->capacity)
            *(Fact *)(table->bytes + table->size) = fact;
        table->size += sizeof fact;
        count++;
    }
    if (table->size <= table->capacity)
        *(Entry *)(table->bytes + start) = (Entry){compiler->node->offset, count, position};
    compiler->entry_count++;
}

void edges_add_entry(Compiler *compiler) {
    uint32_t target = assembler_position(compiler);
    Machine *wanted = compiler->machine;
    compiler->code = &compiler->cold;
    put_entry(compiler, assembler_position(compiler));
    compiler->machine = compiler->interpreted;
    edges_conform(compiler, wanted, 0);
    assembler_branch(compiler, ALWAYS, target);
    compiler->machine = wanted;
    compiler->code = &compiler->hot;
}
