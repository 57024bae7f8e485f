/* Frames in Thumb-1, which can push only on C's stack, and only store upwards on any other. */
#include "vm/compile/thumb1/parts.h"

/* The routines keep the stack's limit here too, but no signal trips this copy. */
#define STEADY_LIMIT R9

/* A frame's room beyond the usual is a multiple of 1 << ROOM_SHIFT. */
enum { ROOM_SHIFT = 6 };

/* Nothing else reads the stack's register, not even an interrupt's handler, so it may move for a moment. */
void thumb1_transfer_word(Thumb *code, bool loads, Register value, uint32_t word) {
    uint32_t beyond = word > THUMB1_LARGEST_OFFSET ? word - THUMB1_LARGEST_OFFSET : 0;
    if (loads && beyond != 0) {
        if (!thumb1_constant(code, value, word * WORD_SIZE)) {
            thumb1_number(code, value, 0);
            thumb1_advance(code, value, (int32_t)word);
            thumb1_shift(code, SHIFT_LSL, value, value, 2);
        }
        return thumb1_transfer_indexed(code, LDR, value, STACK, value);
    }
    thumb1_advance(code, STACK, (int32_t)beyond * WORD_SIZE);
    thumb1_transfer(code, loads ? LDR : STR, value, STACK, (word - beyond) * WORD_SIZE);
    thumb1_advance(code, STACK, -(int32_t)beyond * WORD_SIZE);
}

/* r3 is the prologue's scratch register. If it has an argument, r12 keeps that meanwhile. */
static void swap_r3(Thumb *code, const Piece *prologue, bool is_done) {
    if (prologue->number > R3)
        thumb_move(code, is_done ? R3 : R12, is_done ? R12 : R3);
}

static void compare_with_limit(Thumb *code, const Piece *prologue, const CompiledCode *head) {
    uint8_t more = (uint8_t)((head->room * WORD_SIZE - COMPILED_USUAL_ROOM) >> ROOM_SHIFT);
    if (!prologue->polls && more == 0)
        return thumb1_compare(code, STACK, STEADY_LIMIT);
    swap_r3(code, prologue, false);
    thumb_move(code, R3, VM);
    thumb1_transfer(code, LDR, R3, R3, VM_STACK_LIMIT);
    if (more != 0) {
        /* This rounds up. The interpreter, which has the last word, does not come through here. */
        thumb1_shift(code, SHIFT_LSR, R3, R3, ROOM_SHIFT);
        thumb1_advance(code, R3, more + 1);
        thumb1_shift(code, SHIFT_LSL, R3, R3, ROOM_SHIFT);
    }
    thumb1_compare(code, STACK, R3);
    swap_r3(code, prologue, true);
}

static void save_registers(Thumb *code, const Piece *prologue, const CompiledCode *head) {
    uint32_t kept = emit_saved_registers(head) & LOW_REGISTERS, words = compiled_frame_words(head);
    /* STMIA leaves the stack's register above what it stores, so for one register it gains nothing. */
    bool is_at_once = (kept & (kept - 1)) != 0 || words - 1 > THUMB1_LARGEST_OFFSET;
    Register scratch = kept != 0 ? lowest_register(kept) : R3;
    thumb1_advance(code, STACK, -(int32_t)(is_at_once ? words - head->frame : words) * WORD_SIZE);
    if (kept == 0)
        swap_r3(code, prologue, false);
    else if (is_at_once)
        thumb1_transfer_many(code, false, STACK, kept);
    else
        thumb1_transfer(code, STR, scratch, STACK, head->frame * WORD_SIZE);
    thumb_move(code, scratch, LR);
    thumb1_transfer(code, STR, scratch, STACK, is_at_once ? 0 : (words - 1) * WORD_SIZE);
    if (kept == 0)
        swap_r3(code, prologue, true);
    if (is_at_once)
        thumb1_advance(code, STACK, -(int32_t)(words - 1) * WORD_SIZE);
}

/* Whenever a high register is saved, r4 to r6 are too. */
static void save_all_registers(Thumb *code, const CompiledCode *head) {
    uint32_t words = compiled_frame_words(head), relays = 0;
    thumb1_advance(code, STACK, -(int32_t)(words - head->frame) * WORD_SIZE);
    thumb1_transfer_many(code, false, STACK, KEPT_REGISTERS & LOW_REGISTERS);
    EACH_REGISTER(high, emit_saved_registers(head) & ~LOW_REGISTERS) {
        thumb_move(code, R4 + relays++, high);
    }
    thumb1_transfer_many(code, false, STACK, ((1U << relays) - 1) << R4);
    thumb1_advance(code, STACK, -(int32_t)words * WORD_SIZE);
}

static uint32_t saved_high_registers(const CompiledCode *head) {
    return emit_saved_registers(head) & KEPT_REGISTERS & ~LOW_REGISTERS;
}

uint32_t thumb1_enter(Thumb *code, const Piece *prologue, const CompiledCode *head) {
    uint32_t start = code->size;
    if (head->body != 0) {
        compare_with_limit(code, prologue, head);
        thumb_branch_short(code, LO, -(int32_t)(code->size - start + COMPILED_REFUSAL_SIZE));
    }
    uint32_t checking = code->size - start;
    if (saved_high_registers(head) != 0)
        save_all_registers(code, head);
    else if (head->saved != 0)
        save_registers(code, prologue, head);
    else
        thumb1_advance(code, STACK, -head->frame * WORD_SIZE);
    return checking;
}

void thumb1_leave(Thumb *code, const CompiledCode *head) {
    uint32_t kept = emit_saved_registers(head) & LOW_REGISTERS;
    /* A frame of one word can go into r2, which holds nothing on return. */
    uint32_t padding = head->saved != 0 && head->frame == 1 ? 1U << R2 : 0;
    if (padding == 0)
        thumb1_advance(code, STACK, head->frame * WORD_SIZE);
    if (kept != 0)
        thumb1_transfer_many(code, true, STACK, kept | padding);
    uint32_t high = saved_high_registers(head);
    if (high != 0) {
        thumb1_transfer_many(code, true, STACK, 1U << R2 | 1U << R3);
        thumb_move(code, lowest_register(high), R2);
    }
    bool has_two = (high & (high - 1)) != 0;
    if (has_two)
        thumb_move(code, R11, R3);
    if (head->saved != 0 && (high == 0 || has_two))
        thumb1_transfer_many(code, true, STACK, 1U << R3 | (kept == 0 ? padding : 0));
    thumb_jump_register(code, head->saved != 0 ? R3 : LR);
}
