/* Stepping through translated code by the formats of vm/model/code/instructions.h. */
#pragma once

#include "linker/link/items.h"
#include "vm/model/code/code.h"
#include "vm/model/code/variants.h"

enum { MAX_OPERANDS = 4 };

typedef struct {
    Opcode opcode;
    uint32_t offset;
    uint32_t length;
    const char *format;
    const uint8_t *operands[MAX_OPERANDS];
} Instruction;

Instruction instruction_at(const uint8_t *code, uint32_t offset);

/* Moves to the next instruction, or from a zeroed Instruction to the first. False after the last. */
bool instruction_next(const uint8_t *code, Instruction *instruction);

/* The operand's value, without a sign. */
uint32_t instruction_operand(const Instruction *instruction, uint32_t index);

static inline bool operand_is_pointer(char letter) {
    return letter == 'M' || letter == 'K' || letter == 'P' || letter == 'O';
}

/* What the instruction's pointer operand names, or NULL. */
Item *instruction_item(Link *link, const Instruction *instruction);

/* How many jumps the instruction has, a switch's among them; and where the operand of each is. */
uint32_t instruction_jump_count(const Instruction *instruction);
const uint8_t *instruction_jump_operand(const Instruction *instruction, uint32_t which, uint32_t *size);
uint32_t instruction_jump_target(const Instruction *instruction, uint32_t which);

static inline bool instruction_falls_through(const Instruction *instruction) {
    return !(instruction_info[instruction->opcode].traits & ENDS_FLOW);
}

/* The method's register code, or NULL if it has none. */
static inline const uint8_t *method_item_code(const MethodItem *method) {
    return method->method->code;
}
