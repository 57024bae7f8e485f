/* Jumps and switches. */

/* At a loop's top, goes to 8f if there is a signal, with all of them in r2. */
    .macro poll
    mov r2, r8
    ldr r2, [r2, #VM_SIGNALS]
    cmp r2, #0
    bne 8f
    .endm

/* By the distance whose bytes are in r1 and r2. */
piece jump_by_half
    lsls r2, #8
    adds r1, r2
    sxth r1, r1
/* By the distance in r1. Only a backward jump polls. */
label jump
    adds r4, r1
    cmp r1, #0
    bgt 1f
    poll
1:  dispatch
8:  bl interpret_poll_or_watch

/* `near` is _NEAR or empty. A near distance is never zero, so adding it carries just if it leads back. */
    .macro jump near
    low_byte r1, target
    .ifb \near
    ldrb r2, [r4, #.Lat + 1]
    bl interpret_jump_by_half
    .else
    sxtb r1, r1
    adds r4, r4, r1
    bcc 2f
    poll
2:  dispatch
8:  bl interpret_poll_or_watch
    .endif
    .endm

    .macro branch condition, near
    b\condition 1f
    next
1:  jump \near
    .endm

    .macro test_zero name, condition, near
handler \name, \near
    load r0, left
entry \name\near\()_TAKE_0
    cmp r0, #0
    branch \condition, \near
    .endm

/* `fetch` brings the right side to r1. */
    .macro compare name, condition, near, small, fetch
handler \name, \near\small
    load r0, left
entry \name\near\small\()_TAKE_0
    \fetch r1, right
    cmp r0, r1
    branch \condition, \near
    .endm

    .macro step name, near, small, fetch
handler \name, \near\small
    low_byte r1, left
    lsls r1, #2
    ldr r0, [r5, r1]
    adds r0, #1
    str r0, [r5, r1]
    \fetch r1, right
    cmp r0, r1
    branch lt, \near
    .endm

    .macro comparisons name, condition, orders=0
    .irp near, , _NEAR
    compare IF_\name, \condition, \near, , load
    compare IF_\name\()_CONST, \condition, \near, , signed
    .endr
    compare IF_\name\()_CONST, \condition, _NEAR, _SMALL, low_byte

    .if \orders
handler IF_\name, _NEAR_TAKE_1
    load r1, left
    cmp r1, r0
    branch \condition, _NEAR
    .endif

handler IF_LONG_\name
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
    branch \condition
    .endm

    comparisons EQ, eq
    comparisons NE, ne
    comparisons LT, lt, orders=1
    comparisons GE, ge, orders=1

    .irp near, , _NEAR
    test_zero IF_ZERO, eq, \near
    test_zero IF_NOT_ZERO, ne, \near
    step STEP_IF_LT, \near, , load
    step STEP_IF_LT_CONST, \near, , signed
handler JUMP, \near
    jump \near
    .endr
    step STEP_IF_LT_CONST, _NEAR, _SMALL, low_byte

handler JUMP_FAR
    word r1, target
    bl interpret_jump

handler SWITCH_TABLE
    load r0, key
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

/* By bisection, among the r0 cases from r9. A case is a key and a jump. */
handler SWITCH_LOOKUP
    load r0, key
    mov r10, r0
    word r1, count
    movs r0, r1
    movs r3, #.LSWITCH_LOOKUP.end
    adds r3, r4
1:  mov r9, r3
2:  adds r3, r4, #.LSWITCH_LOOKUP.otherwise
    cmp r0, #0
    beq 4f
    lsrs r3, r0, #1
    lsls r3, #3
    add r3, r9
    bl interpret_word
    cmp r1, r10
    beq 3f
    blt 5f
    lsrs r0, #1
    b 2b
5:  subs r0, #1
    lsrs r0, #1
    adds r3, #8
    b 1b
3:  adds r3, #4
4:  bl interpret_word
    bl interpret_jump
