/* Constants, arithmetic, conversions and array elements. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/translate/translator.h"

static void push_pair(Translator *translator, uint32_t high, uint32_t low) {
    operands_push_constant(translator, (int32_t)low);
    operands_push_constant(translator, (int32_t)high);
}

static bool load_from_pool(Translator *translator, uint16_t constant) {
    ConstantTag tag = classfile_tag(translator->file, constant);
    const uint8_t *bytes = classfile_constant(translator->file, constant);
    if (tag == CONSTANT_INTEGER || tag == CONSTANT_FLOAT)
        operands_push_constant(translator, (int32_t)classfile_u4(bytes));
    else if (tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE)
        push_pair(translator, classfile_u4(bytes), classfile_u4(bytes + 4));
    else
        return false;
    return true;
}

bool values_constant(Translator *translator, uint8_t bytecode) {
    static const uint32_t float_bits[] = {0, 0x3F800000, 0x40000000};
    static const uint32_t double_high_bits[] = {0, 0x3FF00000};
    const uint8_t *operand = translator->flow.code.bytes + translator->at + 1;
    if (bytecode == BYTECODE_ACONST_NULL)
        operands_push(translator, (Operand){.is_constant = true, .is_reference = true});
    else if (bytecode <= BYTECODE_ICONST_5)
        operands_push_constant(translator, bytecode - BYTECODE_ICONST_0);
    else if (bytecode <= BYTECODE_LCONST_1)
        push_pair(translator, 0, (uint32_t)bytecode - BYTECODE_LCONST_0);
    else if (bytecode <= BYTECODE_FCONST_2)
        operands_push_constant(translator, (int32_t)float_bits[bytecode - BYTECODE_FCONST_0]);
    else if (bytecode <= BYTECODE_DCONST_1)
        push_pair(translator, double_high_bits[bytecode - BYTECODE_DCONST_0], 0);
    else if (bytecode == BYTECODE_BIPUSH)
        operands_push_constant(translator, (int8_t)*operand);
    else if (bytecode == BYTECODE_SIPUSH)
        operands_push_constant(translator, (int16_t)classfile_u2(operand));
    else
        return load_from_pool(translator, bytecode == BYTECODE_LDC ? *operand : classfile_u2(operand));
    return true;
}

/* In the order of the bytecodes from iadd to dcmpg. The two MOVEs stand for iinc and l2i. */
// clang-format off
static const uint8_t arithmetic_opcodes[] = {
    OP_ADD, OP_LONG_ADD, OP_FLOAT_ADD, OP_DOUBLE_ADD, OP_SUB, OP_LONG_SUB, OP_FLOAT_SUB, OP_DOUBLE_SUB,
    OP_MUL, OP_LONG_MUL, OP_FLOAT_MUL, OP_DOUBLE_MUL, OP_DIV, OP_LONG_DIV, OP_FLOAT_DIV, OP_DOUBLE_DIV,
    OP_REM, OP_LONG_REM, OP_FLOAT_REM, OP_DOUBLE_REM, OP_NEG, OP_LONG_NEG, OP_FLOAT_NEG, OP_DOUBLE_NEG,
    OP_SHL, OP_LONG_SHL, OP_SHR, OP_LONG_SHR, OP_USHR, OP_LONG_USHR,
    OP_AND, OP_LONG_AND, OP_OR, OP_LONG_OR, OP_XOR, OP_LONG_XOR, OP_MOVE,
    OP_INT_TO_LONG, OP_INT_TO_FLOAT, OP_INT_TO_DOUBLE, OP_MOVE, OP_LONG_TO_FLOAT, OP_LONG_TO_DOUBLE,
    OP_FLOAT_TO_INT, OP_FLOAT_TO_LONG, OP_FLOAT_TO_DOUBLE, OP_DOUBLE_TO_INT, OP_DOUBLE_TO_LONG, OP_DOUBLE_TO_FLOAT,
    OP_INT_TO_BYTE, OP_INT_TO_CHAR, OP_INT_TO_SHORT,
    OP_LONG_COMPARE, OP_FLOAT_COMPARE_LOW, OP_FLOAT_COMPARE_HIGH, OP_DOUBLE_COMPARE_LOW, OP_DOUBLE_COMPARE_HIGH,
};

// clang-format on

static bool is_commutative(Opcode opcode) {
    return opcode == OP_ADD || opcode == OP_MUL || opcode_in(opcode, OPS_BITWISE);
}

/* The compiler of the source leaves these only where a method is inlined, as in `32 - distance`. */
static bool fold_sum(Translator *translator, Opcode opcode) {
    Operand *left = operand_at(translator, 2);
    const Operand *right = operand_at(translator, 1);
    if (!opcode_in(opcode, OPS_SUM) || !left->is_constant || !right->is_constant)
        return false;
    left->value = (int32_t)((uint32_t)left->value + (opcode == OP_ADD ? 1U : -1U) * (uint32_t)right->value);
    left->letter = 0;
    translator->depth--;
    return true;
}

/* For an operation on two ints, one of them constant. */
static bool use_constant_form(Translator *translator, Opcode opcode) {
    uint32_t constant_down = operand_at(translator, 1)->is_constant || !is_commutative(opcode) ? 1 : 2;
    const Operand *constant = operand_at(translator, constant_down);
    int32_t value = opcode == OP_SUB ? (int32_t)(0U - (uint32_t)constant->value) : constant->value;
    if (!constant->is_constant || ((opcode == OP_DIV || opcode == OP_REM) && (value == 0 || value == -1)))
        return false;
    Opcode form = opcode_with_constant(opcode);
    if (opcode_in(opcode, OPS_SHIFT))
        value &= 31;
    if (form == OP_ADD_CONST && value == (int8_t)value)
        form = OP_ADD_BYTE;
    emit(translator, form, operand_home(translator, 2), operands_source(translator, 3 - constant_down, 1),
         value);
    operands_replace(translator, 2, 'I');
    return true;
}

/* For an addition of two slots, one of them the product just made. */
static bool fuse_multiply(Translator *translator) {
    Instruction *multiply = emit_held(translator, OP_MUL);
    for (uint32_t down = 1; multiply != NULL && down <= 2; down++) {
        int32_t product = NAMED(multiply, multiply_add.result);
        int32_t addend = operand_at(translator, 3 - down)->value;
        if (product == operand_home(translator, down) && operand_at(translator, down)->value == product &&
            addend != product) {
            multiply->opcode = multiply->stored_opcode = OP_MUL_ADD;
            NAMED(multiply, multiply_add.result) = operand_home(translator, 2);
            NAMED(multiply, multiply_add.addend) = addend;
            operands_replace(translator, 2, 'I');
            return true;
        }
    }
    return false;
}

void values_arithmetic(Translator *translator, uint8_t bytecode) {
    Opcode opcode = arithmetic_opcodes[bytecode - BYTECODE_IADD];
    uint8_t following = translator_peek(translator);
    if (bytecode == BYTECODE_L2I) {
        translator->depth--;
    } else if (bytecode >= BYTECODE_I2B && bytecode <= BYTECODE_I2S &&
               following == BYTECODE_BASTORE + bytecode - BYTECODE_I2B) {
        translator->at = translator->next++;
        values_array_store(translator, following, true);
    } else if (bytecode == BYTECODE_LCMP && following >= BYTECODE_IFEQ && following <= BYTECODE_IFLE) {
        translator->at = translator->next;
        translator->next += 3;
        branches_conditional(translator, bytecode);
    } else if (!opcode_in(opcode, OPS_INT_OPERATION) ||
               !(fold_sum(translator, opcode) || use_constant_form(translator, opcode) ||
                 (opcode == OP_ADD && fuse_multiply(translator)))) {
        operands_apply(translator, instruction_of(opcode, 0), false);
    }
}

void values_array_load(Translator *translator, uint8_t bytecode) {
    static const uint8_t opcodes[] = {OP_LOAD_WORD, OP_LOAD_LONG, OP_LOAD_WORD, OP_LOAD_LONG,
                                      OP_LOAD_WORD, OP_LOAD_BYTE, OP_LOAD_CHAR, OP_LOAD_SHORT};
    operands_apply(translator, instruction_of(opcodes[bytecode - BYTECODE_IALOAD], 0),
                   bytecode == BYTECODE_AALOAD);
}

void values_array_store(Translator *translator, uint8_t bytecode, bool narrowed) {
    static const uint8_t opcodes[] = {OP_STORE_WORD,  OP_STORE_LONG,      OP_STORE_WORD,
                                      OP_STORE_LONG,  OP_STORE_REFERENCE, OP_STORE_BYTE_OR_BOOLEAN,
                                      OP_STORE_SHORT, OP_STORE_SHORT};
    Opcode opcode =
        narrowed && bytecode == BYTECODE_BASTORE ? OP_STORE_BYTE : opcodes[bytecode - BYTECODE_IASTORE];
    uint32_t slots = opcode == OP_STORE_LONG ? 2 : 1;
    const Operand *stored = operand_at(translator, slots);
    int32_t value = stored->value;
    if (bytecode == BYTECODE_BASTORE && stored->is_constant && (narrowed || value == 0 || value == 1))
        opcode = OP_STORE_BYTE_CONST;
    else
        value = operands_source(translator, slots, slots);
    int32_t array = operands_source(translator, slots + 2, 1);
    emit(translator, opcode, value, array, operands_source(translator, slots + 1, 1));
    translator->depth -= slots + 2;
}
