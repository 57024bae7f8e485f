/* Moves, constants, and arithmetic on ints. */

handler SKIP
    next 2

handler MOVE
    load r0, 2
entry MOVE_TAKE_1
    finish 1, 3

    .macro constant name, fetch, from, to, length, gives
handler \name\gives
    \fetch r0, [r4, #\from]
    finish \to, \length, \gives
    .endm

    constant CONST_BYTE, ldrsb, 2, 1, 3
    constant CONST_BYTE, ldrsb, 2, 1, 3, _GIVE
    constant CONST_SHORT, ldrsh, 2, 1, 4
    constant CONST, ldr, 2, 1, 6
    constant CONST_OBJECT, ldr, 1, 5, 6

/* The first source is in r0, and `fetch` brings the second to r1: it is `slot`, or the load of a constant. */
    .macro operation name, fetch, length, gives, first, second, third
handler \name\gives
    load r0, 2
entry \name\()_TAKE_1\gives
    .ifc \fetch, slot
    load r1, 3
    .else
    \fetch r1, [r4, #3]
    .endif
    \first
    \second
    \third
    finish 1, \length, \gives
    .endm

    .irp gives, , _GIVE
    operation ADD, slot, 4, \gives, "add r0, r1"
    operation SUB, slot, 4, \gives, "subs r0, r1"
    operation AND, slot, 4, \gives, "ands r0, r1"
    operation OR, slot, 4, \gives, "orrs r0, r1"
    operation XOR, slot, 4, \gives, "eors r0, r1"
    operation ADD_BYTE, ldrsb, 4, \gives, "add r0, r1"
    operation MUL_CONST, ldr, 7, \gives, "muls r0, r1"
    operation SHL_CONST, ldrb, 4, \gives, "lsls r0, r1"
    operation SHR_CONST, ldrb, 4, \gives, "asrs r0, r1"
    operation USHR_CONST, ldrb, 4, \gives, "lsrs r0, r1"
    operation AND_CONST, ldr, 7, \gives, "ands r0, r1"
    .endr
    operation MUL, slot, 4, , "muls r0, r1"
    operation SHL, slot, 4, , "and r1, #31", "lsls r0, r1"
    operation SHR, slot, 4, , "and r1, #31", "asrs r0, r1"
    operation USHR, slot, 4, , "and r1, #31", "lsrs r0, r1"
    operation ADD_CONST, ldr, 7, , "add r0, r1"
    operation DIV_CONST, ldr, 7, , "sdiv r0, r0, r1"
    operation REM_CONST, ldr, 7, , "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
    operation OR_CONST, ldr, 7, , "orrs r0, r1"
    operation XOR_CONST, ldr, 7, , "eors r0, r1"
    operation MIN, slot, 4, , "cmp r0, r1", "it gt", "movgt r0, r1"
    operation MAX, slot, 4, , "cmp r0, r1", "it lt", "movlt r0, r1"
    operation ROTATE_LEFT, slot, 4, , "negs r1, r1", "rors r0, r1"
    operation ROTATE_RIGHT, slot, 4, , "rors r0, r1"
    operation DIV, slot, 4, , "cbz r1, 9f", "sdiv r0, r0, r1"
9:  fault fault_divide
    operation REM, slot, 4, , "cbz r1, 9f", "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
9:  fault fault_divide

handler SUB_TAKE_2
    load r1, 2
    subs r0, r1, r0
    finish 1, 4

handler MUL_ADD
    load r0, 2
    load r1, 3
    load r2, 4
    mla r0, r0, r1, r2
    finish 1, 5

    .macro unary name, instruction
handler \name
    load r0, 2
entry \name\()_TAKE_1
    \instruction r0, r0
    finish 1, 3
    .endm

    unary NEG, negs
    unary INT_TO_BYTE, sxtb
    unary INT_TO_CHAR, uxth
    unary INT_TO_SHORT, sxth

    .irp gives, , _GIVE
handler GET_STATIC\gives
    ldr r0, [r4, #1]
    ldr r0, [r0]
    finish 5, 6, \gives
    .endr

handler PUT_STATIC
    load r0, 5
entry PUT_STATIC_TAKE_1
    ldr r1, [r4, #1]
    str r0, [r1]
    next 6
