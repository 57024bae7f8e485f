/* What the files of the Thumb-1 back end share. */
#pragma once

#include "vm/compile/emit/emitter.h"
#include "vm/compile/thumb1/encode.h"

/* backend.c. The register is a low one. */
void thumb1_load_number(Emitter *emitter, Register to, int32_t number);

/* frames.c */
uint32_t thumb1_enter(Thumb *code, const Piece *prologue, const CompiledCode *head);
void thumb1_leave(Thumb *code, const CompiledCode *head);

/* Between a low register and a word of the frame, or beyond. It may change the flags. */
void thumb1_transfer_word(Thumb *code, bool loads, Register value, uint32_t word);

/* operations.c */
bool thumb1_takes_number(const Node *user, uint32_t index);
void thumb1_operate(Emitter *emitter, Node *node);

/* comparisons.c */
bool thumb1_compares_number(const Node *user, uint32_t number);
Test thumb1_test(Emitter *emitter, const Node *node);
void thumb1_select(Emitter *emitter, Node *node);

/* accesses.c */
void thumb1_access(Emitter *emitter, Node *node);

static inline Register thumb1_use(Emitter *emitter, const Node *node, uint32_t index) {
    return registers_use(emitter, node->inputs[index], LOW_REGISTERS);
}

/* NO_REGISTER for a number that the instruction takes. */
static inline Register thumb1_operand(Emitter *emitter, const Node *node, uint32_t index) {
    return node_is_number(node->inputs[index]) && thumb1_takes_number(node, index)
               ? NO_REGISTER
               : thumb1_use(emitter, node, index);
}

/* Whether the result may overwrite the operand's register: that has a copy, or a value that dies here. */
static inline bool thumb1_can_spoil(const Emitter *emitter, const Node *value, Register holder) {
    return holder != NO_REGISTER && (holder != value->holder || !liveness_outlasts(emitter, value));
}

static inline uint32_t thumb1_mask(Register holder) {
    return holder != NO_REGISTER ? 1U << holder : 0;
}

/* The result may take the register of an input that dies, or of a copy of one, unless that is `avoided`. */
static inline Register thumb1_define(Emitter *emitter, Node *node, uint32_t avoided, Register preferred) {
    registers_release(emitter);
    emitter->locked &= emitter->now.occupied;
    return registers_define(emitter, node, LOW_REGISTERS & ~avoided, preferred);
}

/* Whether the bits that are set lie together at the bottom. */
static inline bool thumb1_is_low_mask(uint32_t mask) {
    return mask != 0 && (mask & (mask + 1)) == 0;
}
