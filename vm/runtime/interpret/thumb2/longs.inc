/* Pairs of slots, and arithmetic on longs. */

    .macro finish_pair length
    store_pair 1
    next \length
    .endm

handler MOVE_TWO
    load r0, 2
    load r1, 3
    finish_pair 4

handler MOVE_LONG
    load_pair r0, r1, 2
    finish_pair 3

handler CONST_LONG_BYTE
    ldrsb r0, [r4, #2]
    asrs r1, r0, #31
    finish_pair 3

handler INT_TO_LONG
    load r0, 2
entry INT_TO_LONG_TAKE_1
    asrs r1, r0, #31
    finish_pair 3

    .macro long_operation name, on_low, on_high
handler \name
    load_pair r0, r1, 2
    load_pair r2, r3, 3
    \on_low r0, r2
    \on_high r1, r3
    finish_pair 4
    .endm

    long_operation LONG_ADD, adds, adcs
    long_operation LONG_SUB, subs, sbcs
    long_operation LONG_AND, ands, ands
    long_operation LONG_OR, orrs, orrs
    long_operation LONG_XOR, eors, eors

handler LONG_MUL
    load_pair r0, r1, 2
    load_pair r2, r3, 3
    muls r3, r0
    mla r3, r1, r2, r3
    umull r0, r1, r0, r2
    add r1, r3
    finish_pair 4

/* Bits leave the word `from`, which `shift` moves, and enter the word `into`, which `plain` moves. */
    .macro long_shift name, from, into, shift, plain, back
handler \name
    load_pair r0, r1, 2
    load r2, 3
    and r2, #63
    rsbs r3, r2, #32
    bmi 1f
    \plain \into, r2
    \back r3, \from, r3
    orrs \into, r3
    \shift \from, r2
    finish_pair 4
1:  negs r3, r3
    \shift \into, \from, r3
    \shift \from, r2
    finish_pair 4
    .endm

    long_shift LONG_SHL, r0, r1, lsls, lsls, lsrs
    long_shift LONG_SHR, r1, r0, asrs, lsrs, lsls
    long_shift LONG_USHR, r1, r0, lsrs, lsrs, lsls
