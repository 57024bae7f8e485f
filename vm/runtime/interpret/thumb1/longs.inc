/* Pairs of slots, and arithmetic on longs. */

handler MOVE_TWO
    load r0, low
    load r1, high
    find_slot r2, result
    stm r2!, {r0, r1}
    next

handler MOVE_LONG
    load_pair r0, r1, source
    finish_pair

handler CONST_LONG_BYTE
    signed r0, source
    asrs r1, r0, #31
    finish_pair

handler CONST_LONG
    word r1, low
    movs r0, r1
    word r1, high
    finish_pair

handler INT_TO_LONG
    load r0, source
    asrs r1, r0, #31
    finish_pair

handler GET_STATIC_LONG
    word r1, address
    ldm r1, {r0, r1}
    finish_pair value

handler PUT_STATIC_LONG
    word r1, address
    load_pair r2, r3, value
    stm r1!, {r2, r3}
    next

    .macro long_operation name, first, second
handler \name
    load_pair r0, r1, left
    load_pair r2, r3, right
    \first
    \second
    finish_pair
    .endm

    long_operation LONG_ADD, "adds r0, r2", "adcs r1, r3"
    long_operation LONG_SUB, "subs r0, r2", "sbcs r1, r3"
    long_operation LONG_AND, "ands r0, r2", "ands r1, r3"
    long_operation LONG_OR, "orrs r0, r2", "orrs r1, r3"
    long_operation LONG_XOR, "eors r0, r2", "eors r1, r3"
    long_operation LONG_MUL, "bl __aeabi_lmul"

    .macro long_division name, routine
handler \name
    load_pair r2, r3, right
    movs r0, r2
    orrs r0, r3
    bne 1f
    fault fault_divide
1:  load_pair r0, r1, left
    bl \routine
    finish_pair
    .endm

    long_division LONG_DIV, number_long_divide
    long_division LONG_REM, number_long_remainder

handler LONG_NEG
    load_pair r2, r3, source
    movs r1, #0
    negs r0, r2
    sbcs r1, r3
    finish_pair

handler LONG_COMPARE
    load_pair r0, r1, left
    load_pair r2, r3, right
    subs r0, r2
    sbcs r1, r3
    blt 1f
    orrs r0, r1
    beq 2f
    movs r0, #1
    b 2f
1:  movs r0, #0
    subs r0, #1
2:  finish_rare

/* Bits leave the word `from`, which `shift` moves, and enter the word `into`, which `plain` moves. */
    .macro long_shift name, from, into, shift, plain, back
handler \name
    load_pair r0, r1, left
    load r2, right
    movs r3, #63
    ands r2, r3
    movs r3, #32
    subs r3, r2
    bmi 1f
    \plain \into, r2
    mov r12, \from
    \back \from, r3
    orrs \into, \from
    mov \from, r12
    \shift \from, r2
    finish_pair
1:  negs r3, r3
    movs \into, \from
    \shift \into, r3
    \shift \from, r2
    finish_pair
    .endm

    long_shift LONG_SHL, r0, r1, lsls, lsls, lsrs
    long_shift LONG_SHR, r1, r0, asrs, lsrs, lsls
    long_shift LONG_USHR, r1, r0, lsrs, lsrs, lsls
