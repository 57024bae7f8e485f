/* Stepping through register code by the formats of instructions.h, on the build machine. */
#pragma once

#include "vm/model/code/families.h"
#include "vm/model/code/variants.h"

typedef struct {
    Opcode opcode;     /* The plain one. */
    const uint8_t *at; /* Its first byte, which may be a variant's opcode. */
    uint32_t offset;
    uint32_t length;
    const char *format;
    const uint8_t *operands[MOST_OPERANDS]; /* Where each lies. */
} Instruction;

Instruction instruction_at(const uint8_t *code, uint32_t offset);

/* Moves to the next instruction, or from a zeroed Instruction to the first. False after the last. */
bool instruction_next(const uint8_t *code, Instruction *instruction);

/* The value of the operand at an OPERAND_INDEX: without a sign, and with one. */
uint32_t instruction_operand(const Instruction *instruction, uint32_t index);
int32_t instruction_signed_operand(const Instruction *instruction, uint32_t index);

static inline bool operand_is_pointer(char letter) {
    return letter == 'M' || letter == 'K' || letter == 'P' || letter == 'O';
}

/* How many jumps the instruction has, and the offset that each leads to. A switch's default comes first. */
uint32_t instruction_jump_count(const Instruction *instruction);
uint32_t instruction_jump_target(const Instruction *instruction, uint32_t which);

/* The key for which a switch takes one of its jumps, from 1. */
int32_t instruction_case_key(const Instruction *instruction, uint32_t which);

static inline bool instruction_falls_through(const Instruction *instruction) {
    return !(instruction_info[instruction->opcode].traits & ENDS_FLOW);
}
