/* Fields, allocation, type checks, monitors and throwing. */

/* For the object in r0 or r2, leaves the offset in r3. `form` is _SMALL or empty. */
    .macro find_field object, form
    cmp \object, #0
    beq 9f
    .ifb \form
    unsigned r3, offset, r1
    .else
    low_byte r3, offset
    .endif
    .endm

    .macro if_null
9:  bl interpret_null_fault
    .endm

    .macro get_field name, fetch
handler \name
    load r0, object
    find_field r0
    \fetch r0, [r0, r3]
    finish_rare value
    if_null
    .endm

    get_field GET_BYTE, ldrsb
    get_field GET_CHAR, ldrh
    get_field GET_SHORT, ldrsh
    get_field GET_WORD, ldr

    .irp gives, , _GIVE
handler GET_WORD, _SMALL\gives
    load r0, object
entry GET_WORD_SMALL_TAKE_2\gives
    find_field r0, _SMALL
    ldr r0, [r0, r3]
    finish value, \gives
    if_null

handler GET_WORD, _SMALL_OWN\gives
    ldr r0, [r5]
    low_byte r1, offset
    ldr r0, [r0, r1]
    finish value, \gives
    .endr

handler GET_LONG
    load r0, object
    find_field r0
    adds r0, r3
    ldm r0, {r0, r1}
    finish_pair value
    if_null

    .macro put_field put, form
    load r2, object
    find_field r2, \form
    \put r0, [r2, r3]
    next
    if_null
    .endm

handler PUT_BOOLEAN
    load r0, value
    movs r1, #1
    ands r0, r1
    b 1f
entry PUT_BYTE
    load r0, value
label put_byte
1:  put_field strb

handler PUT_SHORT
    load r0, value
    put_field strh

/* A write barrier would give PUT_REFERENCE handlers of its own. */
    .irp form, , _SMALL
handler PUT_WORD, \form
entry PUT_REFERENCE\form
    load r0, value
entry PUT_WORD\form\()_TAKE_1
    put_field str, \form
    .endr

handler PUT_WORD, _SMALL_OWN
entry PUT_REFERENCE_SMALL_OWN
    load r0, value
entry PUT_WORD_SMALL_OWN_TAKE_1
    ldr r2, [r5]
    low_byte r1, offset
    str r0, [r2, r1]
    next

handler PUT_LONG
    load r2, object
    find_field r2
    adds r2, r3
    load_pair r0, r1, value
    stm r2!, {r0, r1}
    next
    if_null

handler NULL_CHECK
    load r0, value
    cmp r0, #0
    beq 9f
    next
    if_null

/* A routine, which returns zero unless the object in r0 is an instance of the class in r3. */
piece is_instance
    class_of r0, r0
    look_up 1f
    ldr r0, [r1, #DISPATCH_ANSWER]
    bx lr
1:  push {r4, lr}
    movs r1, r3
    bl dispatch_is_subtype
    pop {r4, pc}

handler CHECK_CAST
    load r0, object
entry CHECK_CAST_TAKE_1
    cmp r0, #0
    beq 1f
    unsigned r3, type
    ldr r1, [r0]
    cmp r1, r3
    bne 2f
1:  next
2:  mov r9, r0
    bl interpret_is_instance
    cmp r0, #0
    mov r0, r9
    bne 1b
    fault fault_cast

handler INSTANCE_OF
    load r0, object
    cmp r0, #0
    beq 2f
    word r1, type
    movs r3, r1
    ldr r1, [r0]
    cmp r1, r3
    beq 1f
    bl interpret_is_instance
    cmp r0, #0
    beq 2f
1:  movs r0, #1
2:  finish_rare

handler INITIALIZE
    word r1, type
    ldr r1, [r1, #CLASS_STATE]
    ldrb r1, [r1]
    cmp r1, #CLASS_IS_INITIALIZED
    bne 9f
    next
9:  slowly attempt_initialize

handler NEW
    unsigned r3, type
    mov r1, r8
    ldr r0, [r1, #VM_HEAP_TOP]
    ldr r1, [r1, #VM_HEAP_LIMIT]
    ldrh r2, [r3, #CLASS_SIZE]
    adds r2, r0
    cmp r2, r1
    bhi 9f
    mov r1, r8
    str r2, [r1, #VM_HEAP_TOP]
    str r3, [r0]
    finish_rare
9:  slowly attempt_new

handler NEW_ARRAY
    slowly attempt_new_array

handler NEW_MULTI_ARRAY
    slowly attempt_new_multi_array

handler MONITOR_ENTER
    slowly attempt_monitor_enter

handler MONITOR_EXIT
    load r0, value
    cmp r0, #0
    beq 9f
    bl monitor_exit
    cmp r0, #0
    beq 8f
    next
    if_null
8:  fault fault_monitor

handler THROW
    load r0, value
    cmp r0, #0
    beq 9f
    mov r1, r8
    str r0, [r1, #VM_EXCEPTION]
    movs r0, #PENDING_IS_THROW
    bl interpret_request
    if_null

handler FAIL
    slowly attempt_fail

handler LINK
    slowly attempt_link

handler LINK_GET
entry LINK_PUT
    slowly attempt_link_field
