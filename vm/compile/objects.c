/* Fields, statics, allocation, monitors and devices. */
#include "vm/compile/storage.h"
#include "vm/front/translate/translate.h"

/* A longer array is left to the interpreter, so that its size cannot overflow here. */
enum { LONGEST_INLINE_ARRAY = 1 << 12 };

void objects_field(Compiler *compiler) {
    static const uint8_t stores[MORE_IN(OPS_PUT) + 1] = {
        [PLACE_IN(OPS_PUT, OP_PUT_BOOLEAN)] = WIDTH_BYTE, [PLACE_IN(OPS_PUT, OP_PUT_BYTE)] = WIDTH_BYTE,
        [PLACE_IN(OPS_PUT, OP_PUT_SHORT)] = WIDTH_SHORT,  [PLACE_IN(OPS_PUT, OP_PUT_WORD)] = WIDTH_WORD,
        [PLACE_IN(OPS_PUT, OP_PUT_LONG)] = WIDTH_LONG,    [PLACE_IN(OPS_PUT, OP_PUT_REFERENCE)] = WIDTH_WORD,
    };
    Opcode opcode = compiler->node->opcode;
    const Operands *operands = &compiler->node->as;
    if (opcode_in(opcode, OPS_GET))
        return storage_load(compiler, opcode_width(OPS_GET, opcode), operands->field.value,
                            (Address){exits_unless_set(compiler, operands->field.object), NO_REGISTER,
                                      operands->field.offset});
    Width width = stores[PLACE_IN(OPS_PUT, opcode)];
    Operand stored = operand_of(compiler, OPERAND_INDEX(field.value), false);
    Fact range = fact_of(compiler, stored);
    bool is_masked = opcode == OP_PUT_BOOLEAN && (range.low < 0 || range.high > 1);
    if (is_masked && stored.is_constant)
        stored = (Operand){stored.value & 1, true, NO_REGISTER};
    StoredValue value = storage_fetch(compiler, width, stored, operands->field.value);
    Address address = storage_within_reach(
        compiler, width,
        (Address){exits_unless_set(compiler, operands->field.object), NO_REGISTER, operands->field.offset});
    if (is_masked && !stored.is_constant) {
        thumb_alu_immediate(compiler->code, ALU_AND, LR, value.words[0].holder, 1);
        value.words[0].holder = LR;
    }
    storage_store(compiler, width, value, address);
}

void objects_static(Compiler *compiler) {
    Opcode opcode = compiler->node->opcode;
    const Operands *operands = &compiler->node->as;
    Width width = opcode == OP_GET_STATIC_LONG || opcode == OP_PUT_STATIC_LONG ? WIDTH_LONG : WIDTH_WORD;
    Address address = {registers_pointer(compiler, (uint32_t)operands->variable.address, R12), NO_REGISTER,
                       0};
    if (opcode_in(opcode, OPS_PUT_STATIC))
        return storage_store(compiler, width,
                             storage_fetch(compiler, width,
                                           operand_of(compiler, OPERAND_INDEX(variable.value), false),
                                           operands->variable.value),
                             address);
    if (width == WIDTH_LONG || compiler->options->static_array_length == NULL)
        return storage_load(compiler, width, operands->variable.value, address);
    const Class *user = compiler->node->activation->method->owner;
    Fact fact =
        fact_of_array(compiler->options->static_array_length(user, (uint32_t)operands->variable.address));
    thumb_transfer(compiler->code, LDR, registers_define(compiler, operands->variable.value, fact, 0),
                   address.base, 0);
}

static const Class *class_operand(const Compiler *compiler) {
    return linkage_decode((uint32_t)compiler->node->as.creation.type);
}

/* The new top is in r12. Memory below the limit is already zeroed. */
static void claim_heap(Compiler *compiler) {
    thumb_alu(compiler->code, ALU_SUB | SET_FLAGS, PC, R12, LR, 0);
    exits_if(compiler, HI);
}

static Register finish_object(Compiler *compiler, Fact fact, uint32_t avoided) {
    Thumb *code = compiler->code;
    fact.flags |= FACT_NOT_ZERO;
    Register object = registers_define(compiler, compiler->node->as.creation.result, fact, avoided);
    thumb_transfer(code, LDR, object, VM, VM_HEAP_TOP);
    thumb_transfer(code, STR, R12, VM, VM_HEAP_TOP);
    assembler_pointer(compiler, LR, (uint32_t)compiler->node->as.creation.type);
    thumb_transfer(code, STR, LR, object, 0);
    return object;
}

static void new_object(Compiler *compiler) {
    uint32_t size = class_operand(compiler)->size;
    if (size >= LONGEST_INLINE_ARRAY)
        return exits_now(compiler);
    thumb_transfer_pair(compiler->code, true, R12, LR, VM, VM_HEAP_TOP);
    thumb_alu_immediate(compiler->code, ALU_ADD, R12, R12, size);
    claim_heap(compiler);
    finish_object(compiler, fact_unknown, 0);
}

static void new_array(Compiler *compiler) {
    Thumb *code = compiler->code;
    const Operands *operands = &compiler->node->as;
    Fact known = fact_of(compiler, operand_of(compiler, OPERAND_INDEX(array_creation.length), false));
    Register length = registers_use(compiler, operands->array_creation.length);
    if (known.low < 0 || known.high > LONGEST_INLINE_ARRAY) {
        thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, length, LONGEST_INLINE_ARRAY);
        exits_if(compiler, HI);
    }
    thumb_transfer_pair(code, true, R12, LR, VM, VM_HEAP_TOP);
    thumb_alu(code, ALU_ADD, R12, R12, length, (uint32_t)__builtin_ctz(class_operand(compiler)->size));
    thumb_alu_immediate(code, ALU_ADD, R12, R12, ARRAY_HEADER_SIZE + WORD_SIZE - 1);
    thumb_alu_immediate(code, ALU_BIC, R12, R12, WORD_SIZE - 1);
    claim_heap(compiler);
    /* These facts must hold of the arrays that the interpreter makes too, or it could never come back. */
    bool is_possible = known.high >= 0 && known.low <= LONGEST_ARRAY;
    Fact array = fact_between(is_possible && known.low > 0 ? known.low : 0,
                              is_possible && known.high < LONGEST_ARRAY ? known.high : LONGEST_ARRAY);
    array.flags = FACT_ARRAY;
    thumb_transfer(code, STR, length, finish_object(compiler, array, 1U << length), OBJECT_HEADER_SIZE);
    if (operands->array_creation.length != operands->array_creation.result && !fact_is_constant(&known)) {
        fact_at(compiler, operands->array_creation.length)->length_of =
            (uint8_t)operands->array_creation.result;
        compiler->related |= slot_bit((uint32_t)operands->array_creation.result);
    }
}

/* Both routines return false, having done nothing, if the interpreter must take over. */
static void use_monitor(Compiler *compiler, Routine routine) {
    Move argument = registers_move_of(compiler, R0, operand_of(compiler, OPERAND_INDEX(single.value), false));
    registers_vacate(compiler, CLOBBERED_BY_C, compiler->node->live);
    registers_move_all(compiler, &argument, 1);
    assembler_call(compiler, RELOCATE_ROUTINE, routine);
    exits_if_zero(compiler, true, R0);
}

static void access_device(Compiler *compiler, bool is_store) {
    const Operands *operands = &compiler->node->as;
    Operand location = registers_fetch(
        compiler,
        operand_of(compiler, is_store ? OPERAND_INDEX(poke.address) : OPERAND_INDEX(unary.source), false));
    if (!is_store)
        return storage_load(compiler, WIDTH_WORD, operands->unary.result,
                            (Address){registers_operand(compiler, location, R12), NO_REGISTER, 0});
    StoredValue value = storage_fetch(
        compiler, WIDTH_WORD, operand_of(compiler, OPERAND_INDEX(poke.value), false), operands->poke.value);
    storage_store(compiler, WIDTH_WORD, value,
                  (Address){registers_operand(compiler, location, R12), NO_REGISTER, 0});
}

void objects_other(Compiler *compiler) {
    const Node *node = compiler->node;
    switch (node->opcode) {
    case OP_NEW:
        return new_object(compiler);
    case OP_NEW_ARRAY:
        return new_array(compiler);
    case OP_NULL_CHECK:
        if (!fact_is_not_zero(fact_at(compiler, node->as.single.value)))
            exits_unless_set(compiler, node->as.single.value);
        return;
    case OP_MONITOR_ENTER:
    case OP_MONITOR_EXIT:
        return use_monitor(compiler, node->opcode == OP_MONITOR_ENTER ? ROUTINE_LOCK : ROUTINE_UNLOCK);
    case OP_PEEK:
    case OP_POKE:
        return access_device(compiler, node->opcode == OP_POKE);
    default:
        return exits_now(compiler);
    }
}
