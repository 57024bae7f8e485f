#include "vm/compile/thumb/thumb.h"

void thumb_wide(Thumb *code, uint32_t first, uint32_t second) {
    if (code->size + 4 <= code->capacity) {
        uint16_t *halves = (uint16_t *)(code->bytes + code->size);
        halves[0] = (uint16_t)first;
        halves[1] = (uint16_t)second;
    }
    code->size += 4;
}

void thumb_word(Thumb *code, uint32_t word) {
    thumb_wide(code, word, word >> 16);
}

void thumb_align(Thumb *code) {
    if (code->size % 4 != 0)
        thumb_half(code, THUMB_NOP);
}

void thumb_move(Thumb *code, Register to, Register from) {
    if (to != from)
        thumb_half(code, 0x4600 | (to & 8) << 4 | from << 3 | (to & 7));
}

void thumb_branch_short(Thumb *code, Condition condition, int32_t distance) {
    uint32_t halves = (uint32_t)(distance - 4) >> 1;
    thumb_half(code,
               condition == ALWAYS ? 0xE000 | (halves & 0x7FF) : 0xD000 | condition << 8 | (halves & 0xFF));
}

void thumb_far_branch(Thumb *code, uint32_t second, int32_t distance) {
    uint32_t bits = (uint32_t)(distance - 4);
    uint32_t sign = bits >> 24 & 1;
    thumb_wide(code, 0xF000 | sign << 10 | (bits >> 12 & 0x3FF),
               second | ((~bits >> 23 ^ sign) & 1) << 13 | ((~bits >> 22 ^ sign) & 1) << 11 |
                   (bits >> 1 & 0x7FF));
}

void thumb_call(Thumb *code, int32_t distance) {
    thumb_far_branch(code, 0xD000, distance);
}

int32_t thumb_call_distance(const uint16_t *halves) {
    uint32_t first = halves[0], second = halves[1], sign = first >> 10 & 1;
    if ((first & 0xF800) != 0xF000 || (second & 0xD000) != 0xD000)
        return INT32_MIN;
    return (int32_t)(-sign << 24 | ((~second >> 13 ^ sign) & 1) << 23 | ((~second >> 11 ^ sign) & 1) << 22 |
                     (first & 0x3FF) << 12 | (second & 0x7FF) << 1) +
           4;
}

void thumb_call_register(Thumb *code, Register target) {
    thumb_half(code, 0x4780 | target << 3);
}

void thumb_jump_register(Thumb *code, Register target) {
    thumb_half(code, 0x4700 | target << 3);
}

void thumb_jump(Thumb *code, bool has_thumb_2) {
    if (has_thumb_2)
        return thumb_wide(code, 0xF8DF, 0xF000); /* LDR PC, [PC] */
    /* Every register is in use, so the address takes the place of a pushed one. */
    thumb_wide(code, 0xB403, 0x4801); /* PUSH {R0, R1}; LDR R0, [PC, #4] */
    thumb_wide(code, 0x9001, 0xBD01); /* STR R0, [SP, #4]; POP {R0, PC} */
}
