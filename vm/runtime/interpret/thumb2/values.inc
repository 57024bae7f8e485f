/* Moves, constants, arithmetic on ints, and statics. */

    .macro step_SKIP
    .endm

    .macro step_MOVE
    source source, 1
    result
    .endm

    .macro constant name, operand
    .macro step_\name
    signed r0, \operand
    result
    .endm
    .endm

    constant CONST_BYTE, source
    constant CONST_SHORT, source
    constant CONST, source
    constant CONST_OBJECT, object

/* The first source is in r0, and `fetch` brings the second to r1: it is `load`, `signed` or `unsigned`. */
    .macro operation name, fetch, first, second, third
    .macro step_\name
    source left, 1
    \fetch r1, right
    \first
    \second
    \third
    result
    .endm
    .endm

    .macro check_divisor
    aside_if_register r1
    fault fault_divide
    end_aside
    .endm

    operation ADD, load, "add r0, r1"
    operation SUB, load, "subs r0, r1"
    operation MUL, load, "muls r0, r1"
    operation DIV, load, check_divisor, "sdiv r0, r0, r1"
    operation REM, load, check_divisor, "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
    operation SHL, load, "and r1, #31", "lsls r0, r1"
    operation SHR, load, "and r1, #31", "asrs r0, r1"
    operation USHR, load, "and r1, #31", "lsrs r0, r1"
    operation AND, load, "ands r0, r1"
    operation OR, load, "orrs r0, r1"
    operation XOR, load, "eors r0, r1"
    operation ADD_BYTE, signed, "add r0, r1"
    operation ADD_CONST, signed, "add r0, r1"
    operation MUL_CONST, signed, "muls r0, r1"
    operation DIV_CONST, signed, "sdiv r0, r0, r1"
    operation REM_CONST, signed, "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
    operation SHL_CONST, unsigned, "lsls r0, r1"
    operation SHR_CONST, unsigned, "asrs r0, r1"
    operation USHR_CONST, unsigned, "lsrs r0, r1"
    operation AND_CONST, signed, "ands r0, r1"
    operation OR_CONST, signed, "orrs r0, r1"
    operation XOR_CONST, signed, "eors r0, r1"
    operation MUL_ADD, load, "load r2, addend", "mla r0, r0, r1, r2"
    operation MIN, load, "cmp r0, r1", "it gt", "movgt r0, r1"
    operation MAX, load, "cmp r0, r1", "it lt", "movlt r0, r1"
    operation ROTATE_LEFT, load, "negs r1, r1", "rors r0, r1"
    operation ROTATE_RIGHT, load, "rors r0, r1"

    .macro unary name, instruction
    .macro step_\name
    source source, 1
    \instruction r0, r0
    result
    .endm
    .endm

    unary NEG, negs
    unary INT_TO_BYTE, sxtb
    unary INT_TO_CHAR, uxth
    unary INT_TO_SHORT, sxth

    .macro step_GET_STATIC
    unsigned r0, address
    ldr r0, [r0]
    result value
    .endm

    .macro step_PUT_STATIC
    source value, 1
    unsigned r1, address
    str r0, [r1]
    .endm
