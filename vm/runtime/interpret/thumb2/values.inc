/* Moves, constants, and arithmetic on ints. */

handler SKIP
    next

handler MOVE
    load r0, source
entry MOVE_TAKE_1
    finish result

    .macro constant name, operand, gives
handler \name, \gives
    signed r0, \operand
    finish result, \gives
    .endm

    constant CONST_BYTE, source
    constant CONST_BYTE, source, _GIVE
    constant CONST_SHORT, source
    constant CONST, source
    constant CONST_OBJECT, object

/* The first source is in r0, and `fetch` brings the second to r1: it is `load`, `signed` or `unsigned`. */
    .macro operation name, fetch, gives, first, second, third
handler \name, \gives
    load r0, left
entry \name\()_TAKE_1\gives
    \fetch r1, right
    \first
    \second
    \third
    finish result, \gives
    .endm

    .irp gives, , _GIVE
    operation ADD, load, \gives, "add r0, r1"
    operation OR, load, \gives, "orrs r0, r1"
    operation XOR, load, \gives, "eors r0, r1"
    operation ADD_BYTE, signed, \gives, "add r0, r1"
    operation MUL_CONST, signed, \gives, "muls r0, r1"
    operation SHL_CONST, unsigned, \gives, "lsls r0, r1"
    operation SHR_CONST, unsigned, \gives, "asrs r0, r1"
    operation USHR_CONST, unsigned, \gives, "lsrs r0, r1"
    operation AND_CONST, signed, \gives, "ands r0, r1"
    .endr
    operation SUB, load, , "subs r0, r1"
    operation AND, load, , "ands r0, r1"
    operation MUL, load, , "muls r0, r1"
    operation SHL, load, , "and r1, #31", "lsls r0, r1"
    operation SHR, load, , "and r1, #31", "asrs r0, r1"
    operation USHR, load, , "and r1, #31", "lsrs r0, r1"
    operation ADD_CONST, signed, , "add r0, r1"
    operation DIV_CONST, signed, , "sdiv r0, r0, r1"
    operation REM_CONST, signed, , "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
    operation OR_CONST, signed, , "orrs r0, r1"
    operation XOR_CONST, signed, , "eors r0, r1"
    operation MIN, load, , "cmp r0, r1", "it gt", "movgt r0, r1"
    operation MAX, load, , "cmp r0, r1", "it lt", "movlt r0, r1"
    operation ROTATE_LEFT, load, , "negs r1, r1", "rors r0, r1"
    operation ROTATE_RIGHT, load, , "rors r0, r1"
    operation DIV, load, , "cbz r1, 9f", "sdiv r0, r0, r1"
9:  fault fault_divide
    operation REM, load, , "cbz r1, 9f", "sdiv r2, r0, r1", "mls r0, r2, r1, r0"
9:  fault fault_divide

handler MUL_ADD
    load r0, left
    load r1, right
    load r2, addend
    mla r0, r0, r1, r2
    finish result

    .macro unary name, instruction
handler \name
    load r0, source
    \instruction r0, r0
    finish result
    .endm

    unary NEG, negs
    unary INT_TO_BYTE, sxtb
    unary INT_TO_CHAR, uxth
    unary INT_TO_SHORT, sxth

handler GET_STATIC
    unsigned r0, address
    ldr r0, [r0]
    finish value

handler PUT_STATIC
    load r0, value
    unsigned r1, address
    str r0, [r1]
    next
