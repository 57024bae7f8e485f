/* Moves, constants, arithmetic and conversions. */
#include "vm/runtime/core/numbers.h"
#include "vm/runtime/interpret/handlers.h"
#include <math.h>

/* An instruction of `length` bytes that only assigns. */
#define ASSIGN(name, length, target, value) \
    HANDLER(name) { \
        __typeof__(target) result = (value); \
        (target) = result; \
        NEXT(length); \
    }

#define DIVIDE(name, divisor, target, value) \
    HANDLER(name) { \
        if (UNLIKELY((divisor) == 0)) \
            return interpret_fault(fault_divide); \
        __typeof__(target) result = (value); \
        (target) = result; \
        NEXT(4); \
    }

static inline int64_t pair(uint32_t low, uint32_t high) {
    return (int64_t)((uint64_t)high << 32 | low);
}

static inline uint32_t rotate_right(uint32_t value, uint32_t distance) {
    return value >> (distance & 31) | value << (-distance & 31);
}

/* The host traps on the one quotient that overflows. ARM gives Java's answer. */
static inline bool would_trap(int32_t divisor) {
#if defined(__arm__)
    (void)divisor;
    return false;
#else
    return divisor == -1;
#endif
}

// clang-format off
ASSIGN(MOVE, 3, INT(1), INT(2))
ASSIGN(MOVE_TWO, 4, LONG(1), pair(BITS(2), BITS(3)))
ASSIGN(MOVE_LONG, 3, LONG(1), LONG(2))
ASSIGN(MOVE_FAR, 5, FRAME[code_u16(IP + 1)].bits, FRAME[code_u16(IP + 3)].bits)
ASSIGN(CONST_BYTE, 3, INT(1), BYTE(2))
ASSIGN(CONST_SHORT, 4, INT(1), SHORT(2))
ASSIGN(CONST, 6, INT(1), WORD(2))
ASSIGN(CONST_LONG_BYTE, 3, LONG(1), BYTE(2))
ASSIGN(CONST_LONG, 10, LONG(1), pair(code_u32(IP + 2), code_u32(IP + 6)))
ASSIGN(CONST_OBJECT, 6, OBJECT(5), POINTER(1))

ASSIGN(ADD, 4, BITS(1), BITS(2) + BITS(3))
ASSIGN(SUB, 4, BITS(1), BITS(2) - BITS(3))
ASSIGN(MUL, 4, BITS(1), BITS(2) * BITS(3))
DIVIDE(DIV, INT(3), INT(1), would_trap(INT(3)) ? (int32_t)-BITS(2) : INT(2) / INT(3))
DIVIDE(REM, INT(3), INT(1), would_trap(INT(3)) ? 0 : INT(2) % INT(3))
ASSIGN(SHL, 4, BITS(1), BITS(2) << (INT(3) & 31))
ASSIGN(SHR, 4, INT(1), INT(2) >> (INT(3) & 31))
ASSIGN(USHR, 4, BITS(1), BITS(2) >> (INT(3) & 31))
ASSIGN(AND, 4, INT(1), INT(2) & INT(3))
ASSIGN(OR, 4, INT(1), INT(2) | INT(3))
ASSIGN(XOR, 4, INT(1), INT(2) ^ INT(3))
ASSIGN(NEG, 3, BITS(1), -BITS(2))
ASSIGN(ADD_BYTE, 4, BITS(1), BITS(2) + (uint32_t)BYTE(3))
ASSIGN(ADD_CONST, 7, BITS(1), BITS(2) + code_u32(IP + 3))
ASSIGN(MUL_CONST, 7, BITS(1), BITS(2) * code_u32(IP + 3))
ASSIGN(DIV_CONST, 7, INT(1), INT(2) / WORD(3))
ASSIGN(REM_CONST, 7, INT(1), INT(2) % WORD(3))
ASSIGN(SHL_CONST, 4, BITS(1), BITS(2) << IP[3])
ASSIGN(SHR_CONST, 4, INT(1), INT(2) >> IP[3])
ASSIGN(USHR_CONST, 4, BITS(1), BITS(2) >> IP[3])
ASSIGN(AND_CONST, 7, INT(1), INT(2) & WORD(3))
ASSIGN(OR_CONST, 7, INT(1), INT(2) | WORD(3))
ASSIGN(XOR_CONST, 7, INT(1), INT(2) ^ WORD(3))
ASSIGN(MUL_ADD, 5, BITS(1), BITS(2) * BITS(3) + BITS(4))
ASSIGN(MIN, 4, INT(1), INT(2) < INT(3) ? INT(2) : INT(3))
ASSIGN(MAX, 4, INT(1), INT(2) > INT(3) ? INT(2) : INT(3))
ASSIGN(ROTATE_LEFT, 4, BITS(1), rotate_right(BITS(2), -BITS(3)))
ASSIGN(ROTATE_RIGHT, 4, BITS(1), rotate_right(BITS(2), BITS(3)))

ASSIGN(LONG_ADD, 4, LONG(1), (int64_t)((uint64_t)LONG(2) + (uint64_t)LONG(3)))
ASSIGN(LONG_SUB, 4, LONG(1), (int64_t)((uint64_t)LONG(2) - (uint64_t)LONG(3)))
ASSIGN(LONG_MUL, 4, LONG(1), (int64_t)((uint64_t)LONG(2) * (uint64_t)LONG(3)))
DIVIDE(LONG_DIV, LONG(3), LONG(1), number_long_divide(LONG(2), LONG(3)))
DIVIDE(LONG_REM, LONG(3), LONG(1), number_long_remainder(LONG(2), LONG(3)))
ASSIGN(LONG_SHL, 4, LONG(1), (int64_t)((uint64_t)LONG(2) << (INT(3) & 63)))
ASSIGN(LONG_SHR, 4, LONG(1), LONG(2) >> (INT(3) & 63))
ASSIGN(LONG_USHR, 4, LONG(1), (int64_t)((uint64_t)LONG(2) >> (INT(3) & 63)))
ASSIGN(LONG_AND, 4, LONG(1), LONG(2) & LONG(3))
ASSIGN(LONG_OR, 4, LONG(1), LONG(2) | LONG(3))
ASSIGN(LONG_XOR, 4, LONG(1), LONG(2) ^ LONG(3))
ASSIGN(LONG_NEG, 3, LONG(1), (int64_t)-(uint64_t)LONG(2))
ASSIGN(LONG_COMPARE, 4, INT(1), (LONG(2) > LONG(3)) - (LONG(2) < LONG(3)))

ASSIGN(FLOAT_ADD, 4, FLOAT(1), FLOAT(2) + FLOAT(3))
ASSIGN(FLOAT_SUB, 4, FLOAT(1), FLOAT(2) - FLOAT(3))
ASSIGN(FLOAT_MUL, 4, FLOAT(1), FLOAT(2) * FLOAT(3))
ASSIGN(FLOAT_DIV, 4, FLOAT(1), FLOAT(2) / FLOAT(3))
ASSIGN(FLOAT_REM, 4, FLOAT(1), fmodf(FLOAT(2), FLOAT(3)))
ASSIGN(FLOAT_NEG, 3, BITS(1), BITS(2) ^ 1U << 31)
ASSIGN(FLOAT_COMPARE_LOW, 4, INT(1), FLOAT(2) > FLOAT(3) ? 1 : FLOAT(2) == FLOAT(3) ? 0 : -1)
ASSIGN(FLOAT_COMPARE_HIGH, 4, INT(1), FLOAT(2) < FLOAT(3) ? -1 : FLOAT(2) == FLOAT(3) ? 0 : 1)
ASSIGN(DOUBLE_ADD, 4, DOUBLE(1), DOUBLE(2) + DOUBLE(3))
ASSIGN(DOUBLE_SUB, 4, DOUBLE(1), DOUBLE(2) - DOUBLE(3))
ASSIGN(DOUBLE_MUL, 4, DOUBLE(1), DOUBLE(2) * DOUBLE(3))
ASSIGN(DOUBLE_DIV, 4, DOUBLE(1), DOUBLE(2) / DOUBLE(3))
ASSIGN(DOUBLE_REM, 4, DOUBLE(1), fmod(DOUBLE(2), DOUBLE(3)))
ASSIGN(DOUBLE_NEG, 3, LONG(1), LONG(2) ^ INT64_MIN)
ASSIGN(DOUBLE_COMPARE_LOW, 4, INT(1), DOUBLE(2) > DOUBLE(3) ? 1 : DOUBLE(2) == DOUBLE(3) ? 0 : -1)
ASSIGN(DOUBLE_COMPARE_HIGH, 4, INT(1), DOUBLE(2) < DOUBLE(3) ? -1 : DOUBLE(2) == DOUBLE(3) ? 0 : 1)

ASSIGN(INT_TO_LONG, 3, LONG(1), INT(2))
ASSIGN(INT_TO_FLOAT, 3, FLOAT(1), (float)INT(2))
ASSIGN(INT_TO_DOUBLE, 3, DOUBLE(1), INT(2))
ASSIGN(LONG_TO_FLOAT, 3, FLOAT(1), (float)LONG(2))
ASSIGN(LONG_TO_DOUBLE, 3, DOUBLE(1), (double)LONG(2))
ASSIGN(FLOAT_TO_INT, 3, INT(1), number_float_to_int(FLOAT(2)))
ASSIGN(FLOAT_TO_LONG, 3, LONG(1), number_float_to_long(FLOAT(2)))
ASSIGN(FLOAT_TO_DOUBLE, 3, DOUBLE(1), FLOAT(2))
ASSIGN(DOUBLE_TO_INT, 3, INT(1), number_double_to_int(DOUBLE(2)))
ASSIGN(DOUBLE_TO_LONG, 3, LONG(1), number_double_to_long(DOUBLE(2)))
ASSIGN(DOUBLE_TO_FLOAT, 3, FLOAT(1), (float)DOUBLE(2))
ASSIGN(INT_TO_BYTE, 3, INT(1), (int8_t)INT(2))
ASSIGN(INT_TO_CHAR, 3, INT(1), (uint16_t)INT(2))
ASSIGN(INT_TO_SHORT, 3, INT(1), (int16_t)INT(2))

ASSIGN(GET_STATIC, 6, INT(5), *(int32_t *)POINTER(1))
ASSIGN(GET_STATIC_LONG, 6, LONG(5), *(JavaLong *)POINTER(1))
ASSIGN(PUT_STATIC, 6, *(int32_t *)POINTER(1), INT(5))
ASSIGN(PUT_STATIC_LONG, 6, *(JavaLong *)POINTER(1), LONG(5))

// clang-format on

HANDLER(PUT_STATIC_REFERENCE) {
    object_store(POINTER(1), OBJECT(5));
    NEXT(6);
}

HANDLER(SKIP) {
    NEXT(2);
}

HANDLER(PEEK) {
    uint32_t value = *(volatile uint32_t *)OBJECT(2);
    BITS(1) = value;
    NEXT(3);
}

HANDLER(POKE) {
    *(volatile uint32_t *)OBJECT(1) = BITS(2);
    NEXT(3);
}
