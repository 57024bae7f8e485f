/* The model of the operand stack and the locals. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/translate/bits.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

static bool fits_byte(int32_t value) {
    return value == (int8_t)value;
}

static bool lies_in(const Operand *operand, int32_t slot) {
    return !operand->is_constant && operand->value == slot;
}

extern inline void operands_push(Translator *translator, Operand operand);

void operands_push_constant(Translator *translator, int32_t value) {
    operands_push(translator, (Operand){.value = value, .is_constant = true});
}

void operands_replace(Translator *translator, uint32_t popped, uint8_t letter) {
    translator->depth -= popped;
    for (uint32_t i = descriptor_slots(letter); i > 0; i--)
        operands_push(translator, (Operand){.value = operand_home(translator, 0),
                                            .is_reference = descriptor_is_reference(letter)});
}

/* Joins the held move if that fills the slot before, unless this one reads what that one writes. */
static void move(Translator *translator, int32_t to, int32_t from) {
    Instruction *held = emit_held(translator, OP_MOVE);
    if (held != NULL && NAMED(held, unary.result) + 1 == to && NAMED(held, unary.result) != from) {
        held->opcode = held->stored_opcode =
            NAMED(held, unary.source) + 1 == from ? OP_MOVE_LONG : OP_MOVE_TWO;
        NAMED(held, pair.high) = from;
    } else {
        emit(translator, to > UINT8_MAX || from > UINT8_MAX ? OP_MOVE_FAR : OP_MOVE, to, from, 0);
    }
}

static void copy_word(Translator *translator, int32_t to, const Operand *from) {
    int32_t value = from->value;
    if (from->is_constant)
        emit(translator,
             fits_byte(value)          ? OP_CONST_BYTE
             : value == (int16_t)value ? OP_CONST_SHORT
                                       : OP_CONST,
             to, value, 0);
    else if (value != to)
        move(translator, to, value);
}

/* Both words are read before either is written. */
static void copy_pair(Translator *translator, int32_t to, const Operand *from) {
    if (from[0].is_constant && from[1].is_constant) {
        bool is_small = fits_byte(from[0].value) && from[1].value == from[0].value >> 31;
        emit(translator, is_small ? OP_CONST_LONG_BYTE : OP_CONST_LONG, to, from[0].value, from[1].value);
    } else if (lies_in(&from[1], to)) {
        copy_word(translator, to + 1, &from[1]);
        copy_word(translator, to, &from[0]);
    } else {
        copy_word(translator, to, &from[0]);
        copy_word(translator, to + 1, &from[1]);
    }
}

static void note_home(Translator *translator, uint32_t down) {
    operand_at(translator, down)->is_constant = false;
    operand_at(translator, down)->value = operand_home(translator, down);
}

void operands_settle(Translator *translator, uint32_t down, uint32_t spared) {
    for (; down > spared; down--) {
        const Operand *operand = operand_at(translator, down);
        if (down - 1 > spared && operand[0].is_constant && operand[1].is_constant) {
            copy_pair(translator, operand_home(translator, down), operand);
            note_home(translator, down--);
        } else {
            copy_word(translator, operand_home(translator, down), operand);
        }
        note_home(translator, down);
    }
}

int32_t operands_source(Translator *translator, uint32_t down, uint32_t slots) {
    const Operand *operand = operand_at(translator, down);
    if (operand->is_constant || (slots == 2 && !lies_in(&operand[1], operand->value + 1)))
        operands_settle(translator, down, down - slots);
    return operand->value;
}

void operands_apply(Translator *translator, Instruction instruction, bool gives_reference) {
    const char *format = instruction_info[instruction.opcode].format;
    uint32_t popped = 0;
    int32_t *destination = NULL;
    uint8_t result = 'V';
    for (uint32_t i = MOST_OPERANDS; i-- > 0;) {
        char letter = format[i];
        if (letter == 's' || letter == 'S') {
            uint32_t slots = letter == 'S' ? 2 : 1;
            popped += slots;
            instruction.operands[i] = operands_source(translator, popped, slots);
        } else if (letter == 'd' || letter == 'D') {
            destination = &instruction.operands[i];
            result = letter == 'D' ? 'J' : gives_reference ? 'L' : 'I';
        }
    }
    if (destination != NULL)
        *destination = operand_home(translator, popped);
    emit_instruction(translator, &instruction);
    operands_replace(translator, popped, result);
}

/* Before slots change, the values below the top `spared` that still stand for them go home. */
static void release_slots(Translator *translator, int32_t first, uint32_t slots, uint32_t spared) {
    for (uint32_t down = translator->depth; down > spared; down--) {
        const Operand *operand = operand_at(translator, down);
        if (!operand->is_constant && (uint32_t)(operand->value - first) < slots)
            operands_settle(translator, down, down - 1);
    }
}

void operands_store(Translator *translator, int32_t slot, uint32_t slots) {
    release_slots(translator, slot, slots, slots);
    const Operand *value = operand_at(translator, slots);
    int32_t from = value->value;
    translator->depth -= slots;
    bool is_result = !value->is_constant && from >= (int32_t)translator->stack_base &&
                     (slots == 1 || lies_in(&value[1], from + 1));
    if (is_result && emit_redirect(translator, from, slot, slots)) {
        for (Operand *copy = translator->stack; copy < translator->stack + translator->depth; copy++)
            if (!copy->is_constant && (uint32_t)(copy->value - from) < slots)
                copy->value += slot - from;
    } else if (slots == 2) {
        copy_pair(translator, slot, value);
    } else {
        copy_word(translator, slot, value);
    }
}

static void increment_local(Translator *translator, int32_t slot) {
    const uint8_t *instruction = translator->flow.code.bytes + translator->at;
    int32_t step =
        *instruction == BYTECODE_WIDE ? (int16_t)classfile_u2(instruction + 4) : (int8_t)instruction[2];
    release_slots(translator, slot, 1, 0);
    emit(translator, fits_byte(step) ? OP_ADD_BYTE : OP_ADD_CONST, slot, slot, step);
}

void operands_local(Translator *translator, LocalAccess access) {
    int32_t slot = (int32_t)translator->first_local + access.index;
    uint32_t slots = flow_type_slots(access.type);
    bool is_reference = access.type == TYPE_REFERENCE;
    if (access.action == LOCAL_LOAD) {
        bool is_this = slot == 0 && translator->keeps_this;
        for (uint32_t i = 0; i < slots; i++)
            operands_push(translator, (Operand){slot + (int32_t)i, false, is_reference, is_this, 0});
    } else if (access.action == LOCAL_STORE) {
        operands_store(translator, slot, slots);
        bits_remove(translator->holds_reference, access.index + slots - 1);
        (is_reference ? bits_add : bits_remove)(translator->holds_reference, access.index);
    } else {
        increment_local(translator, slot);
    }
}

/* Copies an operand to another position. One that lies at or above `window` must really move. */
static void relocate(Translator *translator, uint32_t to, uint32_t from, int32_t window) {
    Operand *operand = operand_at(translator, to);
    *operand = *operand_at(translator, from);
    if (!operand->is_constant && operand->value >= window)
        operands_settle(translator, to, to - 1);
}

/* Copies the top `count` slots to below the `skipped` ones under them. */
static void duplicate(Translator *translator, uint32_t count, uint32_t skipped) {
    int32_t window = operand_home(translator, count + skipped);
    translator->is_shared = true;
    for (uint32_t i = 0; i < count; i++)
        operands_push(translator, *operand_at(translator, count));
    if (skipped == 0)
        return;
    for (uint32_t down = 1; down <= count + skipped; down++)
        relocate(translator, down, down + count, window);
    for (uint32_t down = count; down > 0; down--)
        relocate(translator, down + count + skipped, down, window);
}

void operands_shuffle(Translator *translator, uint8_t bytecode) {
    if (bytecode <= BYTECODE_POP2) {
        translator->depth -= 1U + bytecode - BYTECODE_POP;
    } else if (bytecode == BYTECODE_SWAP) {
        duplicate(translator, 1, 1);
        translator->depth--;
    } else {
        duplicate(translator, 1U + (bytecode >= BYTECODE_DUP2), (uint32_t)(bytecode - BYTECODE_DUP) % 3);
    }
}

void operands_enter(Translator *translator, const Block *block) {
    const Flow *flow = &translator->flow;
    translator->source = block;
    translator->at = translator->next = block->start;
    memmove(translator->holds_reference, flow_live(flow, block), flow->local_bytes);
    translator->knows_liveness = false;
}

/* Finds which locals the rest of the block, and what follows it, will read as references. */
static void learn_liveness(Translator *translator) {
    const Flow *flow = &translator->flow;
    const Block *block = translator->source;
    const uint8_t *bytes = flow->code.bytes;
    translator->knows_liveness = true;
    flow_live_after(flow, block, translator->live_after);
    memset(translator->last_load, 0, flow->local_count * sizeof(uint16_t));
    if (!(block->flags & BLOCK_LOADS_REFERENCE))
        return;
    for (uint32_t at = translator->at, last = block->last; at <= last; at += bytecode_length(bytes, at)) {
        if (!(bytecode_traits[bytes[at]] & TRAIT_LOCAL))
            continue;
        LocalAccess access = flow_local_access(bytes + at);
        if (access.action == LOCAL_LOAD && access.type == TYPE_REFERENCE)
            translator->last_load[access.index] = (uint16_t)(at + 1);
    }
}

/* With `only_live`, leaves out the locals that nothing reads from here on. */
static void map_locals(Translator *translator, const uint8_t *locals, bool only_live) {
    memset(translator->map, 0, translator->map_bytes);
    for (uint32_t byte = 0; byte < translator->flow.local_bytes; byte++)
        for (uint32_t rest = locals[byte], i = 8 * byte; rest != 0; rest >>= 1, i++)
            if (rest & 1 && (!only_live || translator->last_load[i] > translator->at ||
                             bits_has(translator->live_after, i)))
                bits_add(translator->map, translator->first_local + i);
    if (translator_is_synchronized(translator))
        bits_add(translator->map, translator->stack_base - 1);
}

void operands_map_locals(Translator *translator, const uint8_t *locals) {
    map_locals(translator, locals, false);
}

void operands_map(Translator *translator) {
    if (!translator->knows_liveness)
        learn_liveness(translator);
    map_locals(translator, translator->holds_reference, true);
    for (const Operand *operand = translator->stack; operand < translator->stack + translator->depth;
         operand++)
        if (operand->is_reference && !operand->is_constant)
            bits_add(translator->map, (uint32_t)operand->value);
}
