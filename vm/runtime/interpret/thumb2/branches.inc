/* Jumps, and the table switch. */

/* By the distance in r1. */
    .macro jump
    add r4, r1
    .if .Lform & AHEAD
    dispatch_at .Lbase
    .else
    ldr r2, [r8, #VM_SIGNALS]
    cbnz r2, 8f
    dispatch_at .Lbase
8:  leave_for interpret_jump_signalled
    .endif
    .endm

/* What follows the start of an aside. */
    .macro taken
    signed r1, target
    jump
    end_aside
    .endm

    .macro branch condition
    aside_if \condition
    taken
    .endm

    .macro step_IF_ZERO
    source left, 0
    aside_if_register r0
    taken
    .endm

    .macro step_IF_NOT_ZERO
    source left, 0
    aside_if_register r0, cbnz, cbz
    taken
    .endm

    .macro comparisons name, condition, orders=0
    .macro step_IF_\name
    .if (.Lform & TAKE_MASK) == TAKE_1
    load r1, left
    cmp r1, r0
    .else
    source left, 0
    load r1, right
    cmp r0, r1
    .endif
    branch \condition
    .endm

    .macro step_IF_\name\()_CONST
    source left, 0
    signed r1, right
    cmp r0, r1
    branch \condition
    .endm

    .macro step_IF_LONG_\name
    load_pair r0, r1, left
    load_pair r2, r3, right
    cmp r0, r2
    .if \orders
    sbcs r1, r3
    .else
    it eq
    cmpeq r1, r3
    .endif
    branch \condition
    .endm
    .endm

    comparisons EQ, eq
    comparisons NE, ne
    comparisons LT, lt, orders=1
    comparisons GE, ge, orders=1

    .macro count_and_branch fetch
    unsigned r1, left
    ldr r0, [r5, r1, lsl #2]
    adds r0, #1
    str r0, [r5, r1, lsl #2]
    \fetch r1, right
    cmp r0, r1
    branch lt
    .endm

    .macro step_STEP_IF_LT
    count_and_branch load
    .endm

    .macro step_STEP_IF_LT_CONST
    count_and_branch signed
    .endm

    .macro step_JUMP
    signed r1, target
    jump
    ends_handler
    .endm

    .macro step_SWITCH_TABLE
    load r0, key
    signed r1, lowest
    unsigned r2, count
    subs r0, r1
    cmp r0, r2
    bhs 1f
    add r0, r4, r0, lsl #2
    locate end
    ldr r1, [r0, #.Lat]
    jump
1:  signed r1, otherwise
    jump
    ends_handler
    .endm
