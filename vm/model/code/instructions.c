#include "vm/model/code/instructions.h"

#include "vm/model/code/families.h"
#include "vm/model/code/variants.h"

#define OPERAND(kind, name) #kind
#define INSTRUCTION_INFO(name, shape, traits) {"" SHAPE_##shape, traits, LENGTH_OF(name)},

const InstructionInfo instruction_info[OPCODE_COUNT] = {INSTRUCTIONS(INSTRUCTION_INFO)};

#define SIZE_BY_LETTER(kind, letter, size) [(letter) - 'A'] = size,

const uint8_t instruction_operand_sizes[] = {OPERAND_KINDS(SIZE_BY_LETTER)};

uint32_t instruction_length(const uint8_t *instruction) {
    uint8_t opcode =
        *instruction == OP_LINK ? instruction[OPERAND_AT(LINK, linked)] : instruction_opcode(instruction);
    uint32_t length = instruction_info[opcode].length;
    if (opcode_in(opcode, OPS_SWITCH))
        length += OPERAND_OF(instruction, SWITCH_TABLE, count) *
                  (opcode == OP_SWITCH_TABLE ? TABLE_CASE_SIZE : LOOKUP_CASE_SIZE);
    return length;
}
