#include "linker/link/operands.h"

Instruction instruction_at(const uint8_t *code, uint32_t offset) {
    const uint8_t *at = code + offset;
    Instruction instruction = {
        .opcode = instruction_opcode(at), .offset = offset, .length = instruction_length(at)};
    instruction.format = instruction_info[instruction.opcode].format;
    at++;
    for (uint32_t i = 0; instruction.format[i] != '\0'; i++) {
        instruction.operands[i] = at;
        at += instruction_operand_size(instruction.format[i]);
    }
    return instruction;
}

bool instruction_next(const uint8_t *code, Instruction *instruction) {
    uint32_t offset = instruction->offset + instruction->length;
    if (offset >= code_length(code)) {
        return false;
    }
    *instruction = instruction_at(code, offset);
    return true;
}

uint32_t instruction_operand(const Instruction *instruction, uint32_t index) {
    const uint8_t *at = instruction->operands[index];
    uint32_t size = instruction_operand_size(instruction->format[index]);
    return size == 1 ? *at : size == 2 ? code_u16(at) : code_u32(at);
}

Item *instruction_item(Link *link, const Instruction *instruction) {
    return operand_is_pointer(instruction->format[0])
               ? item_of_handle(link, instruction_operand(instruction, 0))
               : NULL;
}

uint32_t instruction_jump_count(const Instruction *instruction) {
    if (instruction->opcode == OP_SWITCH_TABLE || instruction->opcode == OP_SWITCH_LOOKUP) {
        return instruction_operand(instruction, 1) + 1;
    }
    return strpbrk(instruction->format, "jJ") != NULL;
}

const uint8_t *instruction_jump_operand(const Instruction *instruction, uint32_t which, uint32_t *size) {
    const char *letter = strpbrk(instruction->format, "jJ");
    const uint8_t *first = instruction->operands[letter - instruction->format];
    *size = instruction_operand_size(*letter);
    if (which == 0) {
        return first;
    }
    /* A table's lowest key follows its default; each case of a lookup is a key and then a jump. */
    return first + (instruction->opcode == OP_SWITCH_TABLE ? 4 + (size_t)which * 4 : (size_t)which * 8);
}

uint32_t instruction_jump_target(const Instruction *instruction, uint32_t which) {
    uint32_t size;
    const uint8_t *at = instruction_jump_operand(instruction, which, &size);
    return instruction->offset + (size == 2 ? (uint32_t)(int16_t)code_u16(at) : code_u32(at));
}
