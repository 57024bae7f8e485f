/* Moves, constants, arithmetic on ints, and statics. */

    .macro step_SKIP
    .endm

    .macro step_MOVE
    source source, 1
    result
    .endm

    .macro step_CONST_BYTE
    signed r0, source
    result
    .endm

    .macro step_CONST_SHORT
    signed r0, source
    rare_result
    .endm

    .macro step_CONST
    word r1, source
    movs r0, r1
    rare_result
    .endm

    .macro step_CONST_OBJECT
    word r1, object
    movs r0, r1
    rare_result
    .endm

/* The first source is in r0, and `fetch` brings the second to r1. */
    .macro operation name, fetch, end, first, second, third
    .macro step_\name
    source left, 1
    \fetch r1, right
    \first
    \second
    \third
    \end
    .endm
    .endm

/* It is rare for a constant to need a whole word. */
    .macro result_for_constant
    .if .Lform
    result
    .else
    rare_result
    .endif
    .endm

    .macro check_divisor
    cmp r1, #0
    aside_if eq, ne
    fault fault_divide
    end_aside
    .endm

    operation ADD, load, result, "adds r0, r1"
    operation SUB, load, result, "subs r0, r1"
    operation MUL, load, result, "muls r0, r1"
    operation DIV, load, rare_result, check_divisor, "bl __aeabi_idivmod"
    operation REM, load, rare_result, check_divisor, "bl __aeabi_idivmod", "movs r0, r1"
    operation SHL, load, rare_result, "movs r2, #31", "ands r1, r2", "lsls r0, r1"
    operation SHR, load, rare_result, "movs r2, #31", "ands r1, r2", "asrs r0, r1"
    operation USHR, load, rare_result, "movs r2, #31", "ands r1, r2", "lsrs r0, r1"
    operation AND, load, result, "ands r0, r1"
    operation OR, load, result, "orrs r0, r1"
    operation XOR, load, result, "eors r0, r1"
    operation ADD_BYTE, signed, result, "adds r0, r1"
    operation ADD_CONST, word, result_for_constant, "adds r0, r1"
    operation MUL_CONST, word, result_for_constant, "muls r0, r1"
    operation DIV_CONST, word, rare_result, "bl __aeabi_idivmod"
    operation REM_CONST, word, rare_result, "bl __aeabi_idivmod", "movs r0, r1"
    operation SHL_CONST, byte, result, "lsls r0, r1"
    operation SHR_CONST, byte, result, "asrs r0, r1"
    operation USHR_CONST, byte, result, "lsrs r0, r1"
    operation AND_CONST, word, result_for_constant, "ands r0, r1"
    operation OR_CONST, word, result_for_constant, "orrs r0, r1"
    operation XOR_CONST, word, result_for_constant, "eors r0, r1"
    operation MUL_ADD, load, result, "muls r0, r1", "load r1, addend", "adds r0, r1"
    operation MIN, load, rare_result, "cmp r0, r1", "ble . + 4", "movs r0, r1"
    operation MAX, load, rare_result, "cmp r0, r1", "bge . + 4", "movs r0, r1"
    operation ROTATE_LEFT, load, rare_result, "negs r1, r1", "rors r0, r1"
    operation ROTATE_RIGHT, load, rare_result, "rors r0, r1"

    .macro unary name, instruction
    .macro step_\name
    source source, 1
    \instruction r0, r0
    rare_result
    .endm
    .endm

    unary NEG, negs
    unary INT_TO_BYTE, sxtb
    unary INT_TO_CHAR, uxth
    unary INT_TO_SHORT, sxth

    .macro step_GET_STATIC
    pointer r0, address
    ldr r0, [r0]
    rare_result value
    .endm

    .macro step_PUT_STATIC
    source value, 1
    word r1, address
    str r0, [r1]
    .endm
