/* Elements and lengths of arrays and strings. */
#include "vm/compile/storage.h"
#include "vm/front/translate/translate.h"
#include "vm/model/known.h"

enum { LARGEST_FOLDED_INDEX = 120, STRING_VALUE = 4 };

/* Any of the registers may be NO_REGISTER. */
typedef struct {
    int32_t slot;
    Register object;
    Register length;
    Register data;
    bool has_known_length;
} ArrayView;

static Register find_and_lock(Compiler *compiler, uint32_t key) {
    Register holder = registers_find(compiler->machine, key);
    if (holder != NO_REGISTER)
        compiler->locked |= 1U << holder;
    return holder;
}

static ArrayView view_array(Compiler *compiler, int32_t slot) {
    const Fact *fact = fact_at(compiler, slot);
    return (ArrayView){slot, NO_REGISTER, find_and_lock(compiler, KEY_LENGTH + (uint32_t)slot),
                       find_and_lock(compiler, KEY_DATA + (uint32_t)slot),
                       fact->flags & FACT_ARRAY && fact->low == fact->high};
}

/* Exits unless the fetched index is below the length, as unsigned numbers. */
static void check_index(Compiler *compiler, Operand index, Register length) {
    if (index.is_constant)
        integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, length, index);
    else
        thumb_alu(compiler->code, ALU_SUB | SET_FLAGS, PC, index.holder, length, 0);
    exits_if(compiler, index.is_constant ? LS : HS);
}

static void check_bounds(Compiler *compiler, const ArrayView *array, Operand index) {
    if (array->length != NO_REGISTER)
        return check_index(compiler, index, array->length);
    if (array->has_known_length && !index.is_constant) {
        Operand length =
            registers_fetch(compiler, (Operand){fact_at(compiler, array->slot)->low, true, NO_REGISTER});
        integers_alu(compiler, ALU_SUB | SET_FLAGS, PC, index.holder, length);
        return exits_if(compiler, HS);
    }
    if (array->object != NO_REGISTER)
        thumb_transfer(compiler->code, LDR, R12, exits_unless_set(compiler, array->slot), OBJECT_HEADER_SIZE);
    else
        thumb_transfer(compiler->code, LDR, R12, array->data, OBJECT_HEADER_SIZE - ARRAY_HEADER_SIZE);
    check_index(compiler, index, R12);
}

static Address element_address(Compiler *compiler, const ArrayView *array, Operand index, Width width) {
    uint32_t scale = storage_scale(width);
    Register base = array->data != NO_REGISTER ? array->data : array->object;
    int32_t start = array->data != NO_REGISTER ? 0 : ARRAY_HEADER_SIZE;
    if (index.is_constant)
        return (Address){base, NO_REGISTER, start + (index.value << scale)};
    if (start == 0 && width != WIDTH_LONG)
        return (Address){base, index.holder, (int32_t)scale};
    thumb_alu(compiler->code, ALU_ADD, R12, base, index.holder, scale);
    return (Address){R12, NO_REGISTER, start};
}

static void check_reference(Compiler *compiler, Register array, Register value) {
    Thumb *code = compiler->code;
    thumb_transfer(code, LDR, R12, array, 0);
    assembler_pointer(compiler, LR, linkage_encode(known_classes[KNOWN_OBJECT_ARRAY]));
    thumb_alu(code, ALU_SUB | SET_FLAGS, PC, R12, LR, 0);
    uint32_t takes_anything = assembler_skip(compiler, EQ);
    thumb_transfer(code, STR, value, VM, VM_OPERAND);
    assembler_call(compiler, RELOCATE_ROUTINE, ROUTINE_CAN_STORE);
    exits_if(compiler, NE);
    assembler_land(compiler, takes_anything);
}

/* Only a value above 1 in a boolean[] needs its low bit taken, which no compiler's output asks for. */
static void check_not_boolean(Compiler *compiler, Register array, Operand value) {
    Thumb *code = compiler->code;
    thumb_transfer(code, LDR, R12, array, 0);
    assembler_pointer(compiler, LR, linkage_encode(known_classes[KNOWN_BYTE_ARRAY]));
    thumb_alu(code, ALU_EOR, R12, R12, LR, 0);
    Register byte = registers_operand(compiler, value, LR);
    thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, R12, HEADER_STATE_MASK);
    thumb_if(code, HI, false);
    thumb_alu_immediate(code, ALU_SUB | SET_FLAGS, PC, byte, 1);
    exits_if(compiler, HI);
}

static Width width_of(Opcode opcode) {
    static const uint8_t stores[MORE_IN(OPS_STORE) + 1] = {
        [PLACE_IN(OPS_STORE, OP_STORE_BYTE)] = WIDTH_BYTE,
        [PLACE_IN(OPS_STORE, OP_STORE_SHORT)] = WIDTH_SHORT,
        [PLACE_IN(OPS_STORE, OP_STORE_WORD)] = WIDTH_WORD,
        [PLACE_IN(OPS_STORE, OP_STORE_LONG)] = WIDTH_LONG,
        [PLACE_IN(OPS_STORE, OP_STORE_REFERENCE)] = WIDTH_WORD,
        [PLACE_IN(OPS_STORE, OP_STORE_BYTE_CONST)] = WIDTH_BYTE,
        [PLACE_IN(OPS_STORE, OP_STORE_BYTE_OR_BOOLEAN)] = WIDTH_BYTE,
    };
    return opcode_in(opcode, OPS_STORE) ? stores[PLACE_IN(OPS_STORE, opcode)]
                                        : opcode_width(OPS_LOAD, opcode);
}

/* What has just come out of an array may go back in without a check of its class. */
static bool stores_own_element(const Node *store) {
    const Node *load = store - 1;
    return !(store->flags & NODE_TARGET) && load->opcode == OP_LOAD_WORD &&
           load->as.element.value == store->as.element.value &&
           load->as.element.array == store->as.element.array &&
           load->as.element.value != load->as.element.array;
}

void arrays_generate(Compiler *compiler) {
    Opcode opcode = compiler->node->opcode;
    const Operands *operands = &compiler->node->as;
    Width width = width_of(opcode);
    bool is_store = opcode_in(opcode, OPS_STORE);
    Operand index = operand_of(compiler, OPERAND_INDEX(element.index), false);
    bool is_safe = facts_in_bounds(compiler, operands->element.array, index);
    ArrayView array = view_array(compiler, operands->element.array);
    if (index.is_constant && (uint32_t)index.value > LARGEST_FOLDED_INDEX)
        index = (Operand){operands->element.index, false, NO_REGISTER};
    index = registers_fetch(compiler, index);
    Operand stored = is_store ? operand_of(compiler, OPERAND_INDEX(element.value), true) : index;
    Fact range = fact_of(compiler, stored);
    StoredValue value = {0};
    if (is_store)
        value = storage_fetch(compiler, width, stored, operands->element.value);
    bool checks_class = (opcode == OP_STORE_REFERENCE && !stored.is_constant &&
                         (compiler->node == compiler->graph.nodes || !stores_own_element(compiler->node))) ||
                        (opcode == OP_STORE_BYTE_OR_BOOLEAN && (range.low < 0 || range.high > 1));
    if (array.data == NO_REGISTER || checks_class ||
        (!is_safe && array.length == NO_REGISTER && !fact_is_not_zero(fact_at(compiler, array.slot))))
        array.object = registers_use(compiler, array.slot);
    if (!is_safe)
        check_bounds(compiler, &array, index);
    if (checks_class && opcode == OP_STORE_REFERENCE)
        check_reference(compiler, array.object, value.words[0].holder);
    else if (checks_class)
        check_not_boolean(compiler, array.object, value.words[0]);
    facts_note_in_bounds(compiler, array.slot, index);
    if (is_store)
        return storage_store(compiler, width, value, element_address(compiler, &array, index, width));
    storage_load(compiler, width, operands->element.value, element_address(compiler, &array, index, width));
}

void arrays_length(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    ArrayView array = view_array(compiler, operands->length.array);
    const Fact *known = fact_at(compiler, array.slot);
    if (array.has_known_length)
        return registers_define_constant(compiler, operands->length.result, known->low);
    if (!fact_is_not_zero(known) || (array.length == NO_REGISTER && array.data == NO_REGISTER))
        array.object = exits_unless_set(compiler, array.slot);
    facts_note_array(compiler, array.slot, 0);
    Fact length = known->flags & FACT_ARRAY ? fact_between(known->low, known->high) : fact_unknown;
    length.length_of = (uint8_t)array.slot;
    Register to = registers_define(compiler, operands->length.result, length, 0);
    if (array.length != NO_REGISTER)
        thumb_move(compiler->code, to, array.length);
    else if (array.object != NO_REGISTER)
        thumb_transfer(compiler->code, LDR, to, array.object, OBJECT_HEADER_SIZE);
    else
        thumb_transfer(compiler->code, LDR, to, array.data, OBJECT_HEADER_SIZE - ARRAY_HEADER_SIZE);
}

/* No program can ask for the hash of a string's array, so its header is exactly its class. */
void arrays_string(Compiler *compiler) {
    const Operands *operands = &compiler->node->as;
    Thumb *code = compiler->code;
    if (compiler->node->opcode == OP_STRING_LENGTH) {
        Register string = exits_unless_set(compiler, operands->unary.source);
        Register to = registers_define(compiler, operands->unary.result, fact_between(0, LONGEST_ARRAY), 0);
        thumb_transfer(code, LDR, to, string, STRING_VALUE);
        return thumb_transfer(code, LDR, to, to, OBJECT_HEADER_SIZE);
    }
    Operand index = {operands->character.index, false, registers_use(compiler, operands->character.index)};
    thumb_transfer(code, LDR, R12, exits_unless_set(compiler, operands->character.string), STRING_VALUE);
    /* Either way, r12 ends up at the first element. */
    Register header = registers_spare(compiler);
    if (header != NO_REGISTER)
        thumb_pop(code, R12, 1U << header | 1U << LR);
    else
        thumb_transfer(code, LDR, LR, R12, OBJECT_HEADER_SIZE);
    check_index(compiler, index, LR);
    Register to = registers_define(compiler, operands->character.result, fact_between(0, UINT16_MAX),
                                   1U << index.holder);
    if (header == NO_REGISTER) {
        thumb_transfer(code, LDR, header = to, R12, 0);
        thumb_alu_immediate(code, ALU_ADD, R12, R12, ARRAY_HEADER_SIZE);
    }
    assembler_pointer(compiler, LR, linkage_encode(known_classes[KNOWN_BYTE_ARRAY]));
    thumb_alu(code, ALU_SUB | SET_FLAGS, PC, header, LR, 0);
    thumb_if(code, EQ, true);
    thumb_transfer_indexed(code, LDRB, to, R12, index.holder, 0);
    thumb_transfer_indexed(code, LDRH, to, R12, index.holder, 1);
}
