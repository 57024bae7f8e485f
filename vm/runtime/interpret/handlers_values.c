/* Moves, constants, arithmetic and conversions. */
#include "vm/runtime/core/numbers.h"
#include "vm/runtime/interpret/handlers.h"
#include <math.h>

/* An instruction that only assigns. */
#define ASSIGN(name, target, value) \
    HANDLER(name) { \
        __typeof__(target) computed = (value); \
        (target) = computed; \
        NEXT(); \
    }

#define DIVIDE(name, divisor, target, value) \
    HANDLER(name) { \
        if (UNLIKELY((divisor) == 0)) \
            return interpret_fault(fault_divide); \
        __typeof__(target) computed = (value); \
        (target) = computed; \
        NEXT(); \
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
ASSIGN(MOVE, INT(result), INT(source))
ASSIGN(MOVE_TWO, LONG(result), pair(BITS(low), BITS(high)))
ASSIGN(MOVE_LONG, LONG(result), LONG(source))
ASSIGN(MOVE_FAR, BITS(result), BITS(source))
ASSIGN(CONST_BYTE, INT(result), SIGNED(source))
ASSIGN(CONST_SHORT, INT(result), SIGNED(source))
ASSIGN(CONST, INT(result), SIGNED(source))
ASSIGN(CONST_LONG_BYTE, LONG(result), SIGNED(source))
ASSIGN(CONST_LONG, LONG(result), pair(UNSIGNED(low), UNSIGNED(high)))
ASSIGN(CONST_OBJECT, OBJECT(result), POINTER(object))

ASSIGN(ADD, BITS(result), BITS(left) + BITS(right))
ASSIGN(SUB, BITS(result), BITS(left) - BITS(right))
ASSIGN(MUL, BITS(result), BITS(left) * BITS(right))
DIVIDE(DIV, INT(right), INT(result), would_trap(INT(right)) ? (int32_t)-BITS(left) : INT(left) / INT(right))
DIVIDE(REM, INT(right), INT(result), would_trap(INT(right)) ? 0 : INT(left) % INT(right))
ASSIGN(SHL, BITS(result), BITS(left) << (INT(right) & 31))
ASSIGN(SHR, INT(result), INT(left) >> (INT(right) & 31))
ASSIGN(USHR, BITS(result), BITS(left) >> (INT(right) & 31))
ASSIGN(AND, INT(result), INT(left) & INT(right))
ASSIGN(OR, INT(result), INT(left) | INT(right))
ASSIGN(XOR, INT(result), INT(left) ^ INT(right))
ASSIGN(NEG, BITS(result), -BITS(source))
ASSIGN(ADD_BYTE, BITS(result), BITS(left) + (uint32_t)SIGNED(right))
ASSIGN(ADD_CONST, BITS(result), BITS(left) + UNSIGNED(right))
ASSIGN(MUL_CONST, BITS(result), BITS(left) * UNSIGNED(right))
ASSIGN(DIV_CONST, INT(result), INT(left) / SIGNED(right))
ASSIGN(REM_CONST, INT(result), INT(left) % SIGNED(right))
ASSIGN(SHL_CONST, BITS(result), BITS(left) << UNSIGNED(right))
ASSIGN(SHR_CONST, INT(result), INT(left) >> UNSIGNED(right))
ASSIGN(USHR_CONST, BITS(result), BITS(left) >> UNSIGNED(right))
ASSIGN(AND_CONST, INT(result), INT(left) & SIGNED(right))
ASSIGN(OR_CONST, INT(result), INT(left) | SIGNED(right))
ASSIGN(XOR_CONST, INT(result), INT(left) ^ SIGNED(right))
ASSIGN(MUL_ADD, BITS(result), BITS(left) * BITS(right) + BITS(addend))
ASSIGN(MIN, INT(result), INT(left) < INT(right) ? INT(left) : INT(right))
ASSIGN(MAX, INT(result), INT(left) > INT(right) ? INT(left) : INT(right))
ASSIGN(ROTATE_LEFT, BITS(result), rotate_right(BITS(left), -BITS(right)))
ASSIGN(ROTATE_RIGHT, BITS(result), rotate_right(BITS(left), BITS(right)))

ASSIGN(LONG_ADD, LONG(result), (int64_t)((uint64_t)LONG(left) + (uint64_t)LONG(right)))
ASSIGN(LONG_SUB, LONG(result), (int64_t)((uint64_t)LONG(left) - (uint64_t)LONG(right)))
ASSIGN(LONG_MUL, LONG(result), (int64_t)((uint64_t)LONG(left) * (uint64_t)LONG(right)))
DIVIDE(LONG_DIV, LONG(right), LONG(result), number_long_divide(LONG(left), LONG(right)))
DIVIDE(LONG_REM, LONG(right), LONG(result), number_long_remainder(LONG(left), LONG(right)))
ASSIGN(LONG_SHL, LONG(result), (int64_t)((uint64_t)LONG(left) << (INT(right) & 63)))
ASSIGN(LONG_SHR, LONG(result), LONG(left) >> (INT(right) & 63))
ASSIGN(LONG_USHR, LONG(result), (int64_t)((uint64_t)LONG(left) >> (INT(right) & 63)))
ASSIGN(LONG_AND, LONG(result), LONG(left) & LONG(right))
ASSIGN(LONG_OR, LONG(result), LONG(left) | LONG(right))
ASSIGN(LONG_XOR, LONG(result), LONG(left) ^ LONG(right))
ASSIGN(LONG_NEG, LONG(result), (int64_t)-(uint64_t)LONG(source))
ASSIGN(LONG_COMPARE, INT(result), (LONG(left) > LONG(right)) - (LONG(left) < LONG(right)))

ASSIGN(FLOAT_ADD, FLOAT(result), FLOAT(left) + FLOAT(right))
ASSIGN(FLOAT_SUB, FLOAT(result), FLOAT(left) - FLOAT(right))
ASSIGN(FLOAT_MUL, FLOAT(result), FLOAT(left) * FLOAT(right))
ASSIGN(FLOAT_DIV, FLOAT(result), FLOAT(left) / FLOAT(right))
ASSIGN(FLOAT_REM, FLOAT(result), fmodf(FLOAT(left), FLOAT(right)))
ASSIGN(FLOAT_NEG, BITS(result), BITS(source) ^ 1U << 31)
ASSIGN(FLOAT_COMPARE_LOW, INT(result), FLOAT(left) > FLOAT(right) ? 1 : FLOAT(left) == FLOAT(right) ? 0 : -1)
ASSIGN(FLOAT_COMPARE_HIGH, INT(result), FLOAT(left) < FLOAT(right) ? -1 : FLOAT(left) == FLOAT(right) ? 0 : 1)
ASSIGN(DOUBLE_ADD, DOUBLE(result), DOUBLE(left) + DOUBLE(right))
ASSIGN(DOUBLE_SUB, DOUBLE(result), DOUBLE(left) - DOUBLE(right))
ASSIGN(DOUBLE_MUL, DOUBLE(result), DOUBLE(left) * DOUBLE(right))
ASSIGN(DOUBLE_DIV, DOUBLE(result), DOUBLE(left) / DOUBLE(right))
ASSIGN(DOUBLE_REM, DOUBLE(result), fmod(DOUBLE(left), DOUBLE(right)))
ASSIGN(DOUBLE_NEG, LONG(result), LONG(source) ^ INT64_MIN)
ASSIGN(DOUBLE_COMPARE_LOW, INT(result), DOUBLE(left) > DOUBLE(right) ? 1 : DOUBLE(left) == DOUBLE(right) ? 0 : -1)
ASSIGN(DOUBLE_COMPARE_HIGH, INT(result), DOUBLE(left) < DOUBLE(right) ? -1 : DOUBLE(left) == DOUBLE(right) ? 0 : 1)

ASSIGN(INT_TO_LONG, LONG(result), INT(source))
ASSIGN(INT_TO_FLOAT, FLOAT(result), (float)INT(source))
ASSIGN(INT_TO_DOUBLE, DOUBLE(result), INT(source))
ASSIGN(LONG_TO_FLOAT, FLOAT(result), (float)LONG(source))
ASSIGN(LONG_TO_DOUBLE, DOUBLE(result), (double)LONG(source))
ASSIGN(FLOAT_TO_INT, INT(result), number_float_to_int(FLOAT(source)))
ASSIGN(FLOAT_TO_LONG, LONG(result), number_float_to_long(FLOAT(source)))
ASSIGN(FLOAT_TO_DOUBLE, DOUBLE(result), FLOAT(source))
ASSIGN(DOUBLE_TO_INT, INT(result), number_double_to_int(DOUBLE(source)))
ASSIGN(DOUBLE_TO_LONG, LONG(result), number_double_to_long(DOUBLE(source)))
ASSIGN(DOUBLE_TO_FLOAT, FLOAT(result), (float)DOUBLE(source))
ASSIGN(INT_TO_BYTE, INT(result), (int8_t)INT(source))
ASSIGN(INT_TO_CHAR, INT(result), (uint16_t)INT(source))
ASSIGN(INT_TO_SHORT, INT(result), (int16_t)INT(source))

ASSIGN(GET_STATIC, INT(value), *(int32_t *)POINTER(address))
ASSIGN(GET_STATIC_LONG, LONG(value), *(JavaLong *)POINTER(address))
ASSIGN(PUT_STATIC, *(int32_t *)POINTER(address), INT(value))
ASSIGN(PUT_STATIC_LONG, *(JavaLong *)POINTER(address), LONG(value))

// clang-format on

HANDLER(PUT_STATIC_REFERENCE) {
    object_store(POINTER(address), OBJECT(value));
    NEXT();
}

HANDLER(SKIP) {
    NEXT();
}

HANDLER(PEEK) {
    uint32_t value = *(volatile uint32_t *)OBJECT(source);
    BITS(result) = value;
    NEXT();
}

HANDLER(POKE) {
    *(volatile uint32_t *)OBJECT(address) = BITS(value);
    NEXT();
}
