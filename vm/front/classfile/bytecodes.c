#include "vm/front/classfile/bytecodes.h"

#define WITHIN(opcode, first, last) ((opcode) >= BYTECODE_##first && (opcode) <= BYTECODE_##last)

#define NAMES_LOCAL(opcode) \
    (WITHIN(opcode, ILOAD, ALOAD_3) || WITHIN(opcode, ISTORE, ASTORE_3) || (opcode) == BYTECODE_IINC || \
     (opcode) == BYTECODE_WIDE)
#define JUMPS(opcode) \
    (WITHIN(opcode, IFEQ, JSR) || WITHIN(opcode, TABLESWITCH, LOOKUPSWITCH) || (opcode) >= BYTECODE_IFNULL)
#define STOPS(opcode) \
    ((opcode) == BYTECODE_GOTO || WITHIN(opcode, RET, RETURN) || (opcode) == BYTECODE_ATHROW || \
     (opcode) == BYTECODE_GOTO_W)
#define MAY_BE_NARROW(opcode) \
    (WITHIN(opcode, BALOAD, SALOAD) || WITHIN(opcode, I2B, I2S) || (opcode) == BYTECODE_GETSTATIC || \
     (opcode) == BYTECODE_GETFIELD || WITHIN(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC) || \
     (opcode) == BYTECODE_INSTANCEOF)
#define TRAITS(mnemonic, length) \
    (length) | NAMES_LOCAL(BYTECODE_##mnemonic) * TRAIT_LOCAL | JUMPS(BYTECODE_##mnemonic) * TRAIT_JUMPS | \
        STOPS(BYTECODE_##mnemonic) * TRAIT_STOPS | MAY_BE_NARROW(BYTECODE_##mnemonic) * TRAIT_NARROW,

const uint8_t bytecode_traits[BYTECODE_COUNT] = {BYTECODES(TRAITS)};

extern inline uint32_t bytecode_length(const uint8_t *code, uint32_t offset);

static bool is_switch(uint8_t opcode) {
    return opcode == BYTECODE_TABLESWITCH || opcode == BYTECODE_LOOKUPSWITCH;
}

static uint32_t case_count(const uint8_t *code, uint32_t offset) {
    const uint8_t *operands = code + bytecode_switch_operands(offset);
    if (code[offset] == BYTECODE_LOOKUPSWITCH)
        return classfile_u4(operands + 4);
    return classfile_u4(operands + 8) - classfile_u4(operands + 4) + 1;
}

uint32_t bytecode_varying_length(const uint8_t *code, uint32_t offset) {
    uint8_t opcode = code[offset];
    if (opcode == BYTECODE_WIDE)
        return code[offset + 1] == BYTECODE_IINC ? 6 : 4;
    uint32_t cases = case_count(code, offset);
    uint32_t operands = opcode == BYTECODE_TABLESWITCH ? 12 + 4 * cases : 8 + 8 * cases;
    return bytecode_switch_operands(offset) + operands - offset;
}

static bool can_be_widened(uint8_t opcode) {
    return (opcode >= BYTECODE_ILOAD && opcode <= BYTECODE_ALOAD) ||
           (opcode >= BYTECODE_ISTORE && opcode <= BYTECODE_ASTORE) || opcode == BYTECODE_IINC ||
           opcode == BYTECODE_RET;
}

static bool has_switch_header(const Bytecode *code, uint32_t offset) {
    uint32_t start = bytecode_switch_operands(offset);
    bool is_table = code->bytes[offset] == BYTECODE_TABLESWITCH;
    if (start + (is_table ? 12 : 8) > code->length)
        return false;
    uint32_t cases = case_count(code->bytes, offset);
    const uint8_t *operands = code->bytes + start;
    if (is_table && (cases == 0 || (int32_t)classfile_u4(operands + 4) > (int32_t)classfile_u4(operands + 8)))
        return false;
    return cases <= code->length;
}

uint32_t bytecode_checked_length(const Bytecode *code, uint32_t offset) {
    uint32_t room = code->length - offset;
    uint8_t opcode = code->bytes[offset];
    if (opcode >= BYTECODE_COUNT)
        return 0;
    uint32_t length = bytecode_traits[opcode] & TRAIT_LENGTH;
    if (length == 0) {
        if (opcode == BYTECODE_WIDE ? room < 2 || !can_be_widened(code->bytes[offset + 1])
                                    : !has_switch_header(code, offset))
            return 0;
        length = bytecode_varying_length(code->bytes, offset);
    }
    return length <= room ? length : 0;
}

uint32_t bytecode_target_count(const uint8_t *code, uint32_t offset) {
    uint8_t opcode = code[offset];
    return is_switch(opcode) ? case_count(code, offset) + 1 : (bytecode_traits[opcode] & TRAIT_JUMPS) != 0;
}

uint32_t bytecode_target(const uint8_t *code, uint32_t offset, uint32_t which) {
    uint8_t opcode = code[offset];
    if (is_switch(opcode)) {
        uint32_t position = which == 0 ? 0 : opcode == BYTECODE_TABLESWITCH ? 8 + 4 * which : 4 + 8 * which;
        return offset + classfile_u4(code + bytecode_switch_operands(offset) + position);
    }
    if (opcode >= BYTECODE_GOTO_W)
        return offset + classfile_u4(code + offset + 1);
    return offset + (uint32_t)(int16_t)classfile_u2(code + offset + 1);
}
