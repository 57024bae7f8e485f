#include "vm/front/classfile/bytecodes.h"

#define BYTECODE_LENGTH(mnemonic, length) length,

static const uint8_t fixed_lengths[BYTECODE_COUNT] = {BYTECODES(BYTECODE_LENGTH)};

static bool is_switch(uint8_t opcode) {
    return opcode == BYTECODE_TABLESWITCH || opcode == BYTECODE_LOOKUPSWITCH;
}

static uint32_t case_count(const uint8_t *code, uint32_t offset) {
    const uint8_t *operands = code + bytecode_switch_operands(offset);
    if (code[offset] == BYTECODE_LOOKUPSWITCH)
        return classfile_u4(operands + 4);
    return classfile_u4(operands + 8) - classfile_u4(operands + 4) + 1;
}

uint32_t bytecode_length(const uint8_t *code, uint32_t offset) {
    uint8_t opcode = code[offset];
    if (fixed_lengths[opcode] != 0)
        return fixed_lengths[opcode];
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
    uint32_t length = fixed_lengths[opcode];
    if (length == 0) {
        if (opcode == BYTECODE_WIDE ? room < 2 || !can_be_widened(code->bytes[offset + 1])
                                    : !has_switch_header(code, offset))
            return 0;
        length = bytecode_length(code->bytes, offset);
    }
    return length <= room ? length : 0;
}

uint32_t bytecode_target_count(const uint8_t *code, uint32_t offset) {
    uint8_t opcode = code[offset];
    if (is_switch(opcode))
        return case_count(code, offset) + 1;
    return (opcode >= BYTECODE_IFEQ && opcode <= BYTECODE_JSR) || opcode >= BYTECODE_IFNULL;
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

bool bytecode_falls_through(uint8_t opcode) {
    return opcode != BYTECODE_GOTO && (opcode < BYTECODE_RET || opcode > BYTECODE_RETURN) &&
           opcode != BYTECODE_ATHROW && opcode != BYTECODE_GOTO_W;
}
