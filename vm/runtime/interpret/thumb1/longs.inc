/* Pairs of slots, and arithmetic on longs. */

    .macro step_MOVE_TWO
    load r0, low
    load r1, high
    store_pair result
    .endm

    .macro pair name, first, second, third
    .macro step_\name
    \first
    \second
    \third
    pair_result
    .endm
    .endm

    pair MOVE_LONG, "load_pair r0, r1, source"
    pair CONST_LONG_BYTE, "signed r0, source", "asrs r1, r0, #31"
    pair CONST_LONG, "word r1, low", "movs r0, r1", "word r1, high"
    pair INT_TO_LONG, "source source, 1", "asrs r1, r0, #31"

    .macro long_operation name, first, second
    .macro step_\name
    load_pair r0, r1, left
    load_pair r2, r3, right
    \first
    \second
    pair_result
    .endm
    .endm

    long_operation LONG_ADD, "adds r0, r2", "adcs r1, r3"
    long_operation LONG_SUB, "subs r0, r2", "sbcs r1, r3"
    long_operation LONG_AND, "ands r0, r2", "ands r1, r3"
    long_operation LONG_OR, "orrs r0, r2", "orrs r1, r3"
    long_operation LONG_XOR, "eors r0, r2", "eors r1, r3"
    long_operation LONG_MUL, "bl __aeabi_lmul"

/* Bits leave the word `from`, which `shift` moves, and enter the word `into`, which `plain` moves. */
    .macro long_shift name, from, into, shift, plain, back
    .macro step_\name
    load_pair r0, r1, left
    load r2, right
    movs r3, #63
    ands r2, r3
    movs r3, #32
    subs r3, r2
    aside_if mi, pl
    negs r3, r3
    movs \into, \from
    \shift \into, r3
    b 1f
    end_aside
    \plain \into, r2
    mov r12, \from
    \back \from, r3
    orrs \into, \from
    mov \from, r12
1:  \shift \from, r2
    pair_result
    .endm
    .endm

    long_shift LONG_SHL, r0, r1, lsls, lsls, lsrs
    long_shift LONG_SHR, r1, r0, asrs, lsrs, lsls
    long_shift LONG_USHR, r1, r0, lsrs, lsrs, lsls
