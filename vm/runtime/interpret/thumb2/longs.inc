/* Pairs of slots, and arithmetic on longs. */

/* Ends a handler whose result is in r0 and r1. */
    .macro finish_pair
    unsigned r2, result
    add r2, r5, r2, lsl #2
    strd r0, r1, [r2]
    next
    .endm

handler MOVE_TWO
    load r0, low
    load r1, high
    finish_pair

handler MOVE_LONG
    load_pair r0, r1, source
    finish_pair

handler CONST_LONG_BYTE
    signed r0, source
    asrs r1, r0, #31
    finish_pair

handler INT_TO_LONG
    load r0, source
entry INT_TO_LONG_TAKE_1
    asrs r1, r0, #31
    finish_pair

    .macro long_operation name, on_low, on_high
handler \name
    load_pair r0, r1, left
    load_pair r2, r3, right
    \on_low r0, r2
    \on_high r1, r3
    finish_pair
    .endm

    long_operation LONG_ADD, adds, adcs
    long_operation LONG_SUB, subs, sbcs
    long_operation LONG_AND, ands, ands
    long_operation LONG_OR, orrs, orrs
    long_operation LONG_XOR, eors, eors

handler LONG_MUL
    load_pair r0, r1, left
    load_pair r2, r3, right
    muls r3, r0
    mla r3, r1, r2, r3
    umull r0, r1, r0, r2
    add r1, r3
    finish_pair

/* Bits leave the word `from`, which `shift` moves, and enter the word `into`, which `plain` moves. */
    .macro long_shift name, from, into, shift, plain, back
handler \name
    load_pair r0, r1, left
    load r2, right
    and r2, #63
    rsbs r3, r2, #32
    bmi 1f
    \plain \into, r2
    \back r3, \from, r3
    orrs \into, r3
    \shift \from, r2
    finish_pair
1:  negs r3, r3
    \shift \into, \from, r3
    \shift \from, r2
    finish_pair
    .endm

    long_shift LONG_SHL, r0, r1, lsls, lsls, lsrs
    long_shift LONG_SHR, r1, r0, asrs, lsrs, lsls
    long_shift LONG_USHR, r1, r0, lsrs, lsrs, lsls
