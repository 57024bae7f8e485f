/* Jumps and switches. */
#include "vm/runtime/interpret/handlers.h"

#define BRANCH(name, condition) \
    HANDLER(name) { \
        if (condition) \
            return interpret_jump(SIGNED(target)); \
        NEXT(); \
    }

static inline int32_t step(Slot *counter) {
    return (int32_t)++counter->bits;
}

// clang-format off
BRANCH(IF_ZERO, INT(left) == 0)
BRANCH(IF_NOT_ZERO, INT(left) != 0)
BRANCH(IF_EQ, INT(left) == INT(right))
BRANCH(IF_NE, INT(left) != INT(right))
BRANCH(IF_LT, INT(left) < INT(right))
BRANCH(IF_GE, INT(left) >= INT(right))
BRANCH(IF_EQ_CONST, INT(left) == SIGNED(right))
BRANCH(IF_NE_CONST, INT(left) != SIGNED(right))
BRANCH(IF_LT_CONST, INT(left) < SIGNED(right))
BRANCH(IF_GE_CONST, INT(left) >= SIGNED(right))
BRANCH(IF_LONG_EQ, LONG(left) == LONG(right))
BRANCH(IF_LONG_NE, LONG(left) != LONG(right))
BRANCH(IF_LONG_LT, LONG(left) < LONG(right))
BRANCH(IF_LONG_GE, LONG(left) >= LONG(right))
BRANCH(STEP_IF_LT, step(&SLOT(left)) < INT(right))
BRANCH(STEP_IF_LT_CONST, step(&SLOT(left)) < SIGNED(right))

// clang-format on

HANDLER(JUMP) {
    return interpret_jump(SIGNED(target));
}

HANDLER(JUMP_FAR) {
    return interpret_jump(SIGNED(target));
}

HANDLER(SWITCH_TABLE) {
    uint32_t index = BITS(key) - UNSIGNED(lowest);
    return interpret_jump(index < UNSIGNED(count) ? (int32_t)code_u32(IP + LENGTH + TABLE_CASE_SIZE * index)
                                                  : SIGNED(otherwise));
}

HANDLER(SWITCH_LOOKUP) {
    int32_t key = INT(key);
    const uint8_t *cases = IP + LENGTH;
    for (uint32_t count = UNSIGNED(count); count > 0; count /= 2) {
        const uint8_t *middle = cases + count / 2 * LOOKUP_CASE_SIZE;
        if ((int32_t)code_u32(middle) == key)
            return interpret_jump((int32_t)code_u32(middle + LOOKUP_CASE_TARGET));
        if ((int32_t)code_u32(middle) < key) {
            cases = middle + LOOKUP_CASE_SIZE;
            count--;
        }
    }
    return interpret_jump(SIGNED(otherwise));
}
