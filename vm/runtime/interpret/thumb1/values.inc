/* Moves, constants, arithmetic on ints, and statics. */

handler SKIP
    next

handler MOVE
    load r0, source
entry MOVE_TAKE_1
    finish result

handler MOVE_FAR
    unsigned r0, source
    lsls r0, #2
    ldr r0, [r5, r0]
    unsigned r1, result
    lsls r1, #2
    str r0, [r5, r1]
    next

    .irp gives, , _GIVE
handler CONST_BYTE, \gives
    signed r0, source
    finish result, \gives
    .endr

handler CONST_SHORT
    signed r0, source
    finish_rare

handler CONST
    word r1, source
    movs r0, r1
    finish_rare

handler CONST_OBJECT
    word r1, object
    movs r0, r1
    finish_rare

/* The first source is in r0, and `fetch` brings the second to r1. `form` names a variant that fetches less. */
    .macro sources name, fetch, form, gives
handler \name, \form\gives
    load r0, left
entry \name\form\()_TAKE_1\gives
    \fetch r1, right
    .endm

    .macro operation name, instruction, fetch, form, gives
    sources \name, \fetch, \form, \gives
    \instruction r0, r1
    finish result, \gives
    .endm

    .macro rare_operation name, fetch, first, second, third
    sources \name, \fetch
    \first
    \second
    \third
    finish_rare
    .endm

    .irp gives, , _GIVE
    operation ADD, adds, load, , \gives
    operation SUB, subs, load, , \gives
    operation MUL, muls, load, , \gives
    operation OR, orrs, load, , \gives
    operation XOR, eors, load, , \gives
    operation ADD_BYTE, adds, signed, , \gives
    operation SHL_CONST, lsls, low_byte, , \gives
    operation SHR_CONST, asrs, low_byte, , \gives
    operation USHR_CONST, lsrs, low_byte, , \gives
    operation AND_CONST, ands, low_byte, _SMALL, \gives

handler MUL_ADD, \gives
    load r0, left
    load r1, right
    muls r0, r1
    load r1, addend
    adds r0, r1
    finish result, \gives
    .endr
    operation AND, ands, load
    operation AND_CONST, ands, low_half, _HALF
    operation MUL_CONST, muls, low_half, _HALF
    operation ADD_CONST, adds, low_half, _HALF
    rare_operation ADD_CONST, word, "adds r0, r1"
    rare_operation MUL_CONST, word, "muls r0, r1"
    rare_operation AND_CONST, word, "ands r0, r1"
    rare_operation OR_CONST, word, "orrs r0, r1"
    rare_operation XOR_CONST, word, "eors r0, r1"
    rare_operation SHL, load, "movs r2, #31", "ands r1, r2", "lsls r0, r1"
    rare_operation SHR, load, "movs r2, #31", "ands r1, r2", "asrs r0, r1"
    rare_operation USHR, load, "movs r2, #31", "ands r1, r2", "lsrs r0, r1"
    rare_operation MIN, load, "cmp r0, r1", "ble . + 4", "movs r0, r1"
    rare_operation MAX, load, "cmp r0, r1", "bge . + 4", "movs r0, r1"
    rare_operation ROTATE_LEFT, load, "negs r1, r1", "rors r0, r1"
    rare_operation ROTATE_RIGHT, load, "rors r0, r1"

/* The routine leaves the quotient in r0 and the remainder in r1. */
    .macro division name, fetch, form, result
    sources \name, \fetch, \form
    .ifc \fetch, load
    cmp r1, #0
    bne 1f
    fault fault_divide
    .endif
1:  bl __aeabi_idivmod
    .ifnc \result, r0
    movs r0, \result
    .endif
    finish_rare
    .endm

    division DIV, load, , r0
    division REM, load, , r1
    division DIV_CONST, word, , r0
    division REM_CONST, word, , r1
    division DIV_CONST, low_half, _HALF, r0
    division REM_CONST, low_half, _HALF, r1

    .macro unary name, instruction
handler \name
    load r0, source
    \instruction r0, r0
    finish_rare
    .endm

    unary NEG, negs
    unary INT_TO_BYTE, sxtb
    unary INT_TO_CHAR, uxth
    unary INT_TO_SHORT, sxth

handler GET_STATIC
    unsigned r0, address
    ldr r0, [r0]
    finish_rare value

handler PUT_STATIC
entry PUT_STATIC_REFERENCE /* A write barrier would give this a handler of its own. */
    word r1, address
    load r0, value
    str r0, [r1]
    next

handler PEEK
    load r0, source
    ldr r0, [r0]
    finish_rare

handler POKE
    load r0, value
    load r1, address
    str r0, [r1]
    next
