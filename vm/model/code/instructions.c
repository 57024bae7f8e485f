#include "vm/model/code/instructions.h"

#include "vm/model/code/code.h"
#include "vm/model/code/variants.h"

#define OPERAND_SIZE(c) \
    ((c) == 'w' || (c) == 'J' || (c) == 'M' || (c) == 'K' || (c) == 'P' || (c) == 'O'                 ? 4 \
     : (c) == 'F' || (c) == 'G' || (c) == 'h' || (c) == 'f' || (c) == 'x' || (c) == 'j' || (c) == 'a' ? 2 \
                                                                                                      : 1)
#define LETTER_SIZE(format, index) (sizeof(format) > (index) + 1 ? OPERAND_SIZE((format "....")[index]) : 0)
#define INSTRUCTION_INFO(name, format, traits) \
    {format, traits, \
     1 + LETTER_SIZE(format, 0) + LETTER_SIZE(format, 1) + LETTER_SIZE(format, 2) + LETTER_SIZE(format, 3)},

const InstructionInfo instruction_info[OPCODE_COUNT] = {INSTRUCTIONS(INSTRUCTION_INFO)};

#define VARIANT_INFO(name, suffix, form) {OP_##name, form},

const Variant variants[] = {VARIANTS(VARIANT_INFO)};

#define FOUR_SIZES(c) OPERAND_SIZE(c), OPERAND_SIZE((c) + 1), OPERAND_SIZE((c) + 2), OPERAND_SIZE((c) + 3)
#define SIXTEEN_SIZES(c) FOUR_SIZES(c), FOUR_SIZES((c) + 4), FOUR_SIZES((c) + 8), FOUR_SIZES((c) + 12)

const uint8_t instruction_operand_sizes[] = {SIXTEEN_SIZES('A'), SIXTEEN_SIZES('A' + 16),
                                             SIXTEEN_SIZES('A' + 32), SIXTEEN_SIZES('A' + 48)};

uint32_t instruction_length(const uint8_t *instruction) {
    uint8_t opcode = instruction[0] == OP_LINK ? instruction[4] : instruction_opcode(instruction);
    uint32_t length = instruction_info[opcode].length;
    if (opcode == OP_SWITCH_TABLE || opcode == OP_SWITCH_LOOKUP)
        length += code_u32(instruction + 2) * (opcode == OP_SWITCH_TABLE ? 4 : 8);
    return length;
}
