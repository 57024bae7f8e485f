/* Jumps, and the table switch. */

/* At a loop's top, goes to 8f if there is a signal, with all of them in r2. */
    .macro poll
    mov r2, r8
    ldr r2, [r2, #VM_SIGNALS]
    cmp r2, #0
    bne 8f
    .endm

/* A near distance is never zero, so adding it carries just if it leads back. */
    .macro jump
    .if (.Lform & (NEAR | AHEAD)) == NEAR | AHEAD
    byte r1, target
    catch_up
    adds r4, r1
    dispatch
    .elseif .Lform & NEAR
    byte r1, target
    catch_up
    sxtb r1, r1
    adds r4, r4, r1
    .if .Lis_single
    bcc 2f
    .endif
    poll
2:  dispatch
8:  bl interpret_poll_or_watch
    .else
    byte r1, target
    ldrb r2, [r4, #.Lat + 1]
    leave_for interpret_jump_by_half
    .endif
    .endm

    .macro branch condition, otherwise
    aside_if \condition, \otherwise
    jump
    end_aside
    .endm

    .macro step_IF_ZERO
    source left, 0
    cmp r0, #0
    branch eq, ne
    .endm

    .macro step_IF_NOT_ZERO
    source left, 0
    cmp r0, #0
    branch ne, eq
    .endm

    .macro comparisons name, condition, otherwise, orders=0
    .macro step_IF_\name
    .if (.Lform & TAKE_MASK) == TAKE_1
    load r1, left
    cmp r1, r0
    .else
    source left, 0
    load r1, right
    cmp r0, r1
    .endif
    branch \condition, \otherwise
    .endm

    .macro step_IF_\name\()_CONST
    source left, 0
    signed r1, right
    cmp r0, r1
    branch \condition, \otherwise
    .endm

    .macro step_IF_LONG_\name
    load_pair r0, r1, left
    load_pair r2, r3, right
    .if \orders
    cmp r0, r2
    sbcs r1, r3
    .else
    eors r0, r2
    eors r1, r3
    orrs r0, r1
    .endif
    branch \condition, \otherwise
    .endm
    .endm

    comparisons EQ, eq, ne
    comparisons NE, ne, eq
    comparisons LT, lt, ge, orders=1
    comparisons GE, ge, lt, orders=1

    .macro count_and_branch fetch
    byte r1, left
    lsls r1, #2
    ldr r0, [r5, r1]
    adds r0, #1
    str r0, [r5, r1]
    \fetch r1, right
    cmp r0, r1
    branch lt, ge
    .endm

    .macro step_STEP_IF_LT
    count_and_branch load
    .endm

    .macro step_STEP_IF_LT_CONST
    count_and_branch signed
    .endm

    .macro step_JUMP
    jump
    ends_handler
    .endm

    .macro step_SWITCH_TABLE
    arrive
    source key, 0
    unsigned r1, lowest
    subs r0, r1
    unsigned r1, count
    adds r3, r4, #.LSWITCH_TABLE.otherwise
    cmp r0, r1
    bhs 1f
    lsls r0, #2
    adds r3, r4, r0
    adds r3, #.LSWITCH_TABLE.end
1:  bl interpret_word
    bl interpret_jump
    ends_handler
    .endm
