/* Keeps slots in registers. A value is loaded when first used, and stored only when its register is needed.
 */
#include "vm/compile/compiler.h"

/* How many nodes ahead to look for a value's next use. */
enum { LOOKAHEAD = 12 };

Operand operand_of_slot(const Compiler *compiler, int32_t slot) {
    const Fact *fact = fact_at(compiler, slot);
    return fact_is_constant(fact) ? (Operand){fact->low, true, fact->place}
                                  : (Operand){slot, false, NO_REGISTER};
}

Operand operand_of(const Compiler *compiler, uint32_t index, bool is_last) {
    int32_t value = compiler->node->operands[index];
    return is_last && compiler->node->flags & NODE_CONSTANT ? (Operand){value, true, NO_REGISTER}
                                                            : operand_of_slot(compiler, value);
}

Register registers_find(const Machine *machine, uint32_t key) {
    if (key < KEY_LENGTH)
        return machine->facts[key].place;
    for (Register holder = (Register)REGISTER_LIMIT; holder-- > R0;)
        if (machine->holders[holder] == key)
            return holder;
    return NO_REGISTER;
}

Register registers_find_constant(const Compiler *compiler, Constant constant) {
    for (uint32_t i = 0; i < compiler->constant_count; i++)
        if (compiler->constants[i].value == constant.value &&
            compiler->constants[i].is_pointer == constant.is_pointer)
            return registers_find(compiler->machine, KEY_CONSTANT + i);
    return NO_REGISTER;
}

void registers_set(Machine *machine, Register holder, uint32_t key) {
    if (machine->holders[holder] < KEY_LENGTH)
        machine->facts[machine->holders[holder]].place = NO_REGISTER;
    machine->holders[holder] = (uint8_t)key;
    if (key < KEY_LENGTH)
        machine->facts[key].place = holder;
    if (key < KEY_CONSTANT)
        machine->held |= slot_bit(key & KEY_INDEX_MASK);
    machine->occupied =
        (uint16_t)((machine->occupied & ~(1U << holder)) | (uint32_t)(key != KEY_NONE) << holder);
}

static uint32_t free_registers(const Compiler *compiler) {
    return ALL_REGISTERS & ~(compiler->machine->occupied | compiler->locked);
}

Register registers_spare(const Compiler *compiler) {
    uint32_t free = free_registers(compiler) & LOW_REGISTERS;
    return free != 0 ? (Register)__builtin_ctz(free) : NO_REGISTER;
}

static void store(Compiler *compiler, uint32_t slot) {
    const Fact *fact = fact_at(compiler, (int32_t)slot);
    Register value = fact->place;
    if (value == NO_REGISTER)
        thumb_constant(compiler->code, value = R12, (uint32_t)fact->low, KEEP_FLAGS);
    thumb_transfer(compiler->code, STR, value, FRAME, (int32_t)slot * WORD_SIZE);
}

void registers_write_back(Compiler *compiler, SlotSet slots) {
    for (slots &= compiler->machine->dirty; slots != 0;)
        store(compiler, slots_take(&slots));
}

static void evict(Compiler *compiler, Register holder) {
    Machine *machine = compiler->machine;
    uint32_t key = machine->holders[holder];
    if (key < KEY_LENGTH && slots_have(machine->dirty, key)) {
        store(compiler, key);
        machine->dirty &= ~slot_bit(key);
    }
    registers_set(machine, holder, KEY_NONE);
}

/* The value that is next used latest goes, unless the loop wants it back at its top. */
static Register choose_victim(const Compiler *compiler, uint32_t candidates) {
    const Machine *machine = compiler->machine;
    Register victim = NO_REGISTER;
    int32_t best = INT32_MIN;
    for (; candidates != 0; candidates &= candidates - 1) {
        Register holder = (Register)__builtin_ctz(candidates);
        uint32_t key = machine->holders[holder];
        int32_t score = 0;
        for (const Node *node = compiler->node;
             key < KEY_CONSTANT && score < 2 * LOOKAHEAD && node < compiler->graph.end &&
             !slots_have(node->uses, key & KEY_INDEX_MASK);
             node++)
            score += 2;
        score += key >= KEY_CONSTANT ? 2 * LOOKAHEAD : key >= KEY_LENGTH || !slots_have(machine->dirty, key);
        if (compiler->loop != NULL && compiler->loop->state->holders[holder] == key)
            score -= LOOKAHEAD;
        if (score > best) {
            best = score;
            victim = holder;
        }
    }
    return victim;
}

/* Where a call or a return that comes soon wants the slot. */
static Register register_wanted_soon(const Compiler *compiler, uint32_t slot) {
    const Node *node = compiler->node + 1;
    for (uint32_t left = LOOKAHEAD / 2; left > 0 && node < compiler->graph.end; left--, node++) {
        bool returns = node->opcode == OP_RETURN || node->opcode == OP_RETURN_LONG;
        if (returns || node->flags & NODE_CALLS) {
            uint32_t position = slot - (uint32_t)(returns ? node->as.single.value : node->as.call.arguments);
            return position < COMPILED_REGISTER_ARGUMENTS ? (Register)position : NO_REGISTER;
        }
    }
    return NO_REGISTER;
}

static Register allocate(Compiler *compiler, uint32_t slot, Register previous, uint32_t avoided) {
    uint32_t free = free_registers(compiler) & ~avoided;
    compiler->last_exit = 0;
    if (free == 0) {
        Register victim = choose_victim(compiler, ALL_REGISTERS & ~(compiler->locked | avoided));
        evict(compiler, victim);
        return victim;
    }
    const Machine *top = compiler->loop != NULL ? compiler->loop->state : NULL;
    Register wanted = top != NULL ? top->facts[slot].place : NO_REGISTER;
    if (wanted == NO_REGISTER || !(free >> wanted & 1))
        wanted = register_wanted_soon(compiler, slot);
    if (wanted == NO_REGISTER || !(free >> wanted & 1))
        wanted = previous;
    if (wanted != NO_REGISTER && free >> wanted & 1)
        return wanted;
    if (top != NULL && (free & ~top->occupied) != 0)
        free &= ~top->occupied;
    /* From the top of the low registers, which leaves those of the arguments for last. */
    return (Register)(31 - __builtin_clz(free & LOW_REGISTERS ? free & LOW_REGISTERS : free));
}

void registers_load(Compiler *compiler, const Machine *machine, Register to, uint32_t slot) {
    if (slot < compiler->graph.first_field)
        return thumb_transfer(compiler->code, LDR, to, FRAME, (int32_t)slot * WORD_SIZE);
    Register object = machine->facts[0].place;
    if (object == NO_REGISTER)
        thumb_transfer(compiler->code, LDR, object = to, FRAME, 0);
    thumb_transfer(compiler->code, LDR, to, object, graph_field_offset(&compiler->graph, slot));
}

static void load(Compiler *compiler, Register to, Operand operand) {
    if (operand.is_constant)
        assembler_constant(compiler, to, (Constant){(uint32_t)operand.value, false});
    else
        registers_load(compiler, compiler->machine, to, (uint32_t)operand.value);
}

Register registers_use(Compiler *compiler, int32_t slot) {
    Register holder = fact_at(compiler, slot)->place;
    if (holder == NO_REGISTER) {
        if ((uint32_t)slot >= compiler->graph.first_field && fact_at(compiler, 0)->place == NO_REGISTER &&
            free_registers(compiler) != 0) {
            Register object = allocate(compiler, 0, NO_REGISTER, 0);
            registers_load(compiler, compiler->machine, object, 0);
            registers_set(compiler->machine, object, 0);
        }
        holder = allocate(compiler, (uint32_t)slot, NO_REGISTER, 0);
        load(compiler, holder, operand_of_slot(compiler, slot));
        registers_set(compiler->machine, holder, (uint32_t)slot);
    }
    compiler->locked |= 1U << holder;
    return holder;
}

Operand registers_fetch(Compiler *compiler, Operand operand) {
    if (!operand.is_constant) {
        operand.holder = registers_use(compiler, operand.value);
        return operand;
    }
    /* The register that held it when the operand was read may have been taken since. */
    uint32_t key = operand.holder != NO_REGISTER ? compiler->machine->holders[operand.holder] : KEY_NONE;
    const Fact *held = key < KEY_LENGTH ? fact_at(compiler, (int32_t)key) : &fact_unknown;
    if (!fact_is_constant(held) || held->low != operand.value)
        operand.holder = registers_find_constant(compiler, (Constant){(uint32_t)operand.value, false});
    if (operand.holder != NO_REGISTER)
        compiler->locked |= 1U << operand.holder;
    return operand;
}

Register registers_operand(Compiler *compiler, Operand operand, Register temporary) {
    if (operand.holder != NO_REGISTER)
        return operand.holder;
    load(compiler, temporary, operand);
    return temporary;
}

Register registers_pointer(Compiler *compiler, uint32_t pointer, Register temporary) {
    Register holder = registers_find_constant(compiler, (Constant){pointer, true});
    if (holder == NO_REGISTER)
        assembler_pointer(compiler, holder = temporary, pointer);
    compiler->locked |= 1U << holder;
    return holder;
}

void registers_release(Compiler *compiler) {
    if (!compiler->has_released)
        compiler->locked &=
            ~machine_prune(compiler->machine, compiler->node->live_after & ~compiler->node->defines);
    compiler->has_released = true;
}

void registers_define_in(Compiler *compiler, int32_t slot, Fact fact, Register holder) {
    registers_release(compiler);
    facts_assign(compiler, slot, fact);
    compiler->machine->dirty |= slot_bit((uint32_t)slot);
    if (holder != NO_REGISTER) {
        registers_set(compiler->machine, holder, (uint32_t)slot);
        compiler->locked |= 1U << holder;
    }
}

Register registers_define(Compiler *compiler, int32_t slot, Fact fact, uint32_t avoided) {
    Register previous = fact_at(compiler, slot)->place;
    registers_release(compiler);
    Register holder = allocate(compiler, (uint32_t)slot, previous, avoided);
    registers_define_in(compiler, slot, fact, holder);
    return holder;
}

void registers_define_constant(Compiler *compiler, int32_t slot, int32_t value) {
    registers_define_in(compiler, slot, fact_between(value, value), NO_REGISTER);
}

void registers_vacate(Compiler *compiler, uint32_t registers, SlotSet kept) {
    Machine *machine = compiler->machine;
    compiler->last_exit = 0;
    for (uint32_t left = registers & machine->occupied; left != 0; left &= left - 1) {
        Register holder = (Register)__builtin_ctz(left);
        uint32_t key = machine->holders[holder];
        uint32_t free = free_registers(compiler) & ~registers;
        if (key >= KEY_LENGTH || !slots_have(kept, key)) {
            if (key < KEY_LENGTH)
                machine->dirty &= ~slot_bit(key);
            registers_set(machine, holder, KEY_NONE);
        } else if (free == 0 || !slots_have(machine->dirty, key)) {
            evict(compiler, holder);
        } else {
            thumb_move(compiler->code, (Register)__builtin_ctz(free), holder);
            registers_set(machine, holder, KEY_NONE);
            registers_set(machine, (Register)__builtin_ctz(free), key);
        }
    }
}

void registers_place_constants(Compiler *compiler, SlotSet live) {
    Machine *machine = compiler->machine;
    for (SlotSet slots = live & machine->dirty; slots != 0;) {
        uint32_t slot = slots_take(&slots);
        if (machine->facts[slot].place != NO_REGISTER)
            continue;
        if (free_registers(compiler) != 0) {
            registers_use(compiler, (int32_t)slot);
        } else {
            store(compiler, slot);
            machine->dirty &= ~slot_bit(slot);
        }
    }
    compiler->locked = 0;
}

Move registers_move_of(const Compiler *compiler, Register to, Operand operand) {
    return (Move){to, operand.is_constant ? operand.holder : fact_at(compiler, operand.value)->place,
                  operand};
}

void registers_move_all(Compiler *compiler, Move *moves, uint32_t count) {
    for (bool is_done = false; !is_done;) {
        uint32_t needed = 0;
        Move *blocked = NULL;
        bool has_moved = false;
        for (Move *move = moves; move < moves + count; move++)
            if (move->from != NO_REGISTER && move->from != move->to)
                needed |= 1U << move->from;
        for (Move *move = moves; move < moves + count; move++) {
            if (move->from == NO_REGISTER || move->from == move->to)
                continue;
            if (needed >> move->to & 1) {
                blocked = move;
            } else {
                thumb_move(compiler->code, move->to, move->from);
                move->from = move->to;
                has_moved = true;
            }
        }
        is_done = blocked == NULL;
        if (!is_done && !has_moved) {
            /* Only cycles are left. */
            thumb_move(compiler->code, R12, blocked->from);
            blocked->from = R12;
        }
    }
    for (const Move *move = moves; move < moves + count; move++)
        if (move->from == NO_REGISTER)
            load(compiler, move->to, move->operand);
}
