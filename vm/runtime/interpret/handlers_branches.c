/* Jumps and switches. */
#include "vm/runtime/interpret/handlers.h"

/* The distance is the instruction's last two bytes. */
#define BRANCH(name, length, condition) \
    HANDLER(name) { \
        if (condition) \
            return interpret_jump(SHORT((length)-2)); \
        NEXT(length); \
    }

static inline int32_t step(Slot *counter) {
    return (int32_t)++counter->bits;
}

// clang-format off
BRANCH(IF_ZERO, 4, INT(1) == 0)
BRANCH(IF_NOT_ZERO, 4, INT(1) != 0)
BRANCH(IF_EQ, 5, INT(1) == INT(2))
BRANCH(IF_NE, 5, INT(1) != INT(2))
BRANCH(IF_LT, 5, INT(1) < INT(2))
BRANCH(IF_GE, 5, INT(1) >= INT(2))
BRANCH(IF_EQ_CONST, 6, INT(1) == SHORT(2))
BRANCH(IF_NE_CONST, 6, INT(1) != SHORT(2))
BRANCH(IF_LT_CONST, 6, INT(1) < SHORT(2))
BRANCH(IF_GE_CONST, 6, INT(1) >= SHORT(2))
BRANCH(IF_LONG_EQ, 5, LONG(1) == LONG(2))
BRANCH(IF_LONG_NE, 5, LONG(1) != LONG(2))
BRANCH(IF_LONG_LT, 5, LONG(1) < LONG(2))
BRANCH(IF_LONG_GE, 5, LONG(1) >= LONG(2))
BRANCH(STEP_IF_LT, 5, step(&SLOT(1)) < INT(2))
BRANCH(STEP_IF_LT_CONST, 6, step(&SLOT(1)) < SHORT(2))

// clang-format on

HANDLER(JUMP) {
    return interpret_jump(SHORT(1));
}

HANDLER(JUMP_FAR) {
    return interpret_jump(WORD(1));
}

HANDLER(SWITCH_TABLE) {
    uint32_t index = BITS(1) - code_u32(IP + 10);
    return interpret_jump(index < code_u32(IP + 2) ? WORD(14 + 4 * index) : WORD(6));
}

HANDLER(SWITCH_LOOKUP) {
    int32_t key = INT(1);
    const uint8_t *cases = IP + 10;
    for (uint32_t count = code_u32(IP + 2); count > 0; count /= 2) {
        const uint8_t *middle = cases + count / 2 * 8;
        if ((int32_t)code_u32(middle) == key)
            return interpret_jump((int32_t)code_u32(middle + 4));
        if ((int32_t)code_u32(middle) < key) {
            cases = middle + 8;
            count--;
        }
    }
    return interpret_jump(WORD(6));
}
