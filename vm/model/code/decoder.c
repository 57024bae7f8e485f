#include "vm/model/code/decoder.h"

Instruction instruction_at(const uint8_t *code, uint32_t offset) {
    const uint8_t *at = code + offset;
    Opcode opcode = instruction_opcode(at);
    Instruction instruction = {opcode, at, offset, instruction_length(at), instruction_info[opcode].format,
                               {0}};
    at++;
    for (uint32_t i = 0; instruction.format[i] != '\0'; i++) {
        instruction.operands[i] = at;
        at += instruction_operand_size(instruction.format[i]);
    }
    return instruction;
}

bool instruction_next(const uint8_t *code, Instruction *instruction) {
    uint32_t offset = instruction->offset + instruction->length;
    if (offset >= code_length(code))
        return false;
    *instruction = instruction_at(code, offset);
    return true;
}

uint32_t instruction_operand(const Instruction *instruction, uint32_t index) {
    const uint8_t *at = instruction->operands[index];
    uint32_t size = instruction_operand_size(instruction->format[index]);
    return size == 1 ? *at : size == 2 ? code_u16(at) : code_u32(at);
}

int32_t instruction_signed_operand(const Instruction *instruction, uint32_t index) {
    uint32_t value = instruction_operand(instruction, index);
    uint32_t size = instruction_operand_size(instruction->format[index]);
    return size == 1 ? (int8_t)value : size == 2 ? (int16_t)value : (int32_t)value;
}

uint32_t instruction_jump_count(const Instruction *instruction) {
    if (opcode_in(instruction->opcode, OPS_SWITCH))
        return OPERAND_OF(instruction->at, SWITCH_LOOKUP, count) + 1;
    return opcode_in(instruction->opcode, OPS_JUMP);
}

uint32_t instruction_jump_target(const Instruction *instruction, uint32_t which) {
    if (opcode_in(instruction->opcode, OPS_SWITCH))
        return instruction->offset +
               code_u32(instruction->at + layout_switch_jump(instruction->opcode, which));
    uint32_t index = (uint32_t)strcspn(instruction->format, "jJ");
    return instruction->offset + (uint32_t)instruction_signed_operand(instruction, index);
}

int32_t instruction_case_key(const Instruction *instruction, uint32_t which) {
    return (int32_t)(instruction->opcode == OP_SWITCH_TABLE
                         ? OPERAND_OF(instruction->at, SWITCH_TABLE, lowest) + which - 1
                         : code_u32(instruction->at + layout_lookup_key(which)));
}
