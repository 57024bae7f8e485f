/* What the parts of the evaluation share. Each function returns false for what cannot be run here. */
#pragma once

#include "linker/link/evaluation.h"
#include "linker/link/operands.h"

enum { MOST_EVALUATED_SLOTS = 1024 };

typedef struct {
    Link *link;
    const ClassItem *class;
    Evaluated *result;
    Map values_by_field;
    Word slots[MOST_EVALUATED_SLOTS];
} Evaluation;

/* These expect `frame` and `instruction`. */
#define NUMBER(name) instruction_operand(instruction, OPERAND_INDEX(name))
#define SIGNED(name) instruction_signed_operand(instruction, OPERAND_INDEX(name))
#define SLOT(name) (frame[NUMBER(name)])

static inline uint64_t words_join(const Word *pair) {
    return (uint64_t)pair[1].bits << 32 | pair[0].bits;
}

static inline bool words_split(Word *pair, uint64_t bits) {
    pair[0] = (Word){.bits = (uint32_t)bits};
    pair[1] = (Word){.bits = (uint32_t)(bits >> 32)};
    return true;
}

static inline bool word_set(Word *word, uint32_t bits, Item *object) {
    *word = (Word){bits, object};
    return true;
}

/* evaluation_numbers.c: an instruction that makes a number of others. */
bool evaluation_compute(const Instruction *instruction, Word *frame);

/* Which of its jumps an instruction takes, or -1. */
int32_t evaluation_branch(const Instruction *instruction, Word *frame);

/* evaluation_objects.c: an instruction that makes, tests or uses an object. */
bool evaluation_use_object(Evaluation *evaluation, const Instruction *instruction, Word *frame);

/* Runs one of the few methods of the library that it knows, for want of their C code. */
bool evaluation_call_known(Evaluation *evaluation, const MethodItem *method, Word *arguments);
