/* Pairs of slots, and arithmetic on longs. */

    .macro pair name, first, second
    .macro step_\name
    \first
    \second
    store_pair result
    .endm
    .endm

    pair MOVE_TWO, "load r0, low", "load r1, high"
    pair MOVE_LONG, "load_pair r0, r1, source"
    pair CONST_LONG_BYTE, "signed r0, source", "asrs r1, r0, #31"
    pair CONST_LONG, "signed r0, low", "signed r1, high"
    pair INT_TO_LONG, "source source, 1", "asrs r1, r0, #31"

    .macro long_operation name, first, second, third, fourth
    .macro step_\name
    load_pair r0, r1, left
    load_pair r2, r3, right
    \first
    \second
    \third
    \fourth
    store_pair result
    .endm
    .endm

    long_operation LONG_ADD, "adds r0, r2", "adcs r1, r3"
    long_operation LONG_SUB, "subs r0, r2", "sbcs r1, r3"
    long_operation LONG_AND, "ands r0, r2", "ands r1, r3"
    long_operation LONG_OR, "orrs r0, r2", "orrs r1, r3"
    long_operation LONG_XOR, "eors r0, r2", "eors r1, r3"
    long_operation LONG_MUL, "muls r3, r0", "mla r3, r1, r2, r3", "umull r0, r1, r0, r2", "add r1, r3"

/* Bits leave the word `from`, which `shift` moves, and enter the word `into`, which `plain` moves. */
    .macro long_shift name, from, into, shift, plain, back
    .macro step_\name
    load_pair r0, r1, left
    load r2, right
    and r2, #63
    rsbs r3, r2, #32
    aside_if mi
    negs r3, r3
    \shift \into, \from, r3
    b 1f
    end_aside
    \plain \into, r2
    \back r3, \from, r3
    orrs \into, r3
1:  \shift \from, r2
    store_pair result
    .endm
    .endm

    long_shift LONG_SHL, r0, r1, lsls, lsls, lsrs
    long_shift LONG_SHR, r1, r0, asrs, lsrs, lsls
    long_shift LONG_USHR, r1, r0, lsrs, lsrs, lsls
