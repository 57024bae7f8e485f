/* Jumps, and the table switch. */

/* By the distance in r1. */
    .macro jump
    add r4, r1
    ldr r2, [r8, #VM_SIGNALS]
    cbnz r2, 8f
    dispatch
8:  b interpret_jump_signalled
    .endm

/* Only a backward jump polls. */
piece jump_signalled
    cmp r1, #0
    ble 1f
    dispatch
1:  b interpret_poll_or_watch

/* What follows the test, which goes to 1f if it holds. */
    .macro outcomes
    next
1:  signed r1, target
    jump
    .endm

    .macro test_zero name, instruction
handler \name
    load r0, left
entry \name\()_TAKE_0
    \instruction r0, 1f
    outcomes
    .endm

    test_zero IF_ZERO, cbz
    test_zero IF_NOT_ZERO, cbnz

    .macro compare name, condition, orders=0
handler IF_\name
    load r0, left
entry IF_\name\()_TAKE_0
    load r1, right
    cmp r0, r1
    b\condition 1f
    outcomes

handler IF_\name, _TAKE_1
    load r1, left
    cmp r1, r0
    b\condition 1f
    outcomes

handler IF_\name\()_CONST
    load r0, left
entry IF_\name\()_CONST_TAKE_0
    signed r1, right
    cmp r0, r1
    b\condition 1f
    outcomes

handler IF_LONG_\name
    load_pair r0, r1, left
    load_pair r2, r3, right
    cmp r0, r2
    .if \orders
    sbcs r1, r3
    .else
    it eq
    cmpeq r1, r3
    .endif
    b\condition 1f
    outcomes
    .endm

    compare EQ, eq
    compare NE, ne
    compare LT, lt, orders=1
    compare GE, ge, orders=1

    .macro step
    unsigned r1, left
    ldr r0, [r5, r1, lsl #2]
    adds r0, #1
    str r0, [r5, r1, lsl #2]
    .endm

handler STEP_IF_LT
    step
    load r1, right
    cmp r0, r1
    blt 1f
    outcomes

handler STEP_IF_LT_CONST
    step
    signed r1, right
    cmp r0, r1
    blt 1f
    outcomes

handler JUMP
    signed r1, target
    jump

handler SWITCH_TABLE
    load r0, key
    signed r1, lowest
    unsigned r2, count
    subs r0, r1
    cmp r0, r2
    bhs 1f
    add r0, r4, r0, lsl #2
    ldr r1, [r0, #.LSWITCH_TABLE.end]
    jump
1:  signed r1, otherwise
    jump
