#include "linker/link/operands.h"

uint32_t operands_slot_before(const Instruction *instruction, uint32_t slot) {
    Opcode opcode = instruction->opcode;
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        char kind = instruction->format[i];
        uint32_t first = instruction_operand(instruction, i);
        /* A callee's frame lies over its arguments and all that is above them. */
        uint32_t count = kind == 'a' ? UINT32_MAX : kind == 'D' ? 2 : strchr("duF", kind) != NULL;
        if (slot < first || slot - first >= count) {
            continue;
        }
        if (opcode == OP_MOVE_TWO) {
            return instruction_operand(instruction,
                                       slot == first ? OPERAND_INDEX(pair.low) : OPERAND_INDEX(pair.high));
        }
        bool copies = opcode == OP_MOVE || opcode == OP_MOVE_LONG || opcode == OP_MOVE_FAR;
        return copies ? instruction_operand(instruction, OPERAND_INDEX(unary.source)) + (slot - first)
                      : SLOT_IS_MADE;
    }
    return slot;
}
