/* The handlers of the instructions that are no steps. */

    .macro rare name
    handler \name
    .set .Lis_single, 1
    .endm

rare MOVE_FAR
    unsigned r0, source
    lsls r0, #2
    ldr r0, [r5, r0]
    unsigned r1, result
    lsls r1, #2
    str r0, [r5, r1]
    next

/* A write barrier would give this a handler of its own. */
    entry PUT_STATIC_REFERENCE, .Lentry.PUT_STATIC.0

rare PEEK
    load r0, source
    ldr r0, [r0]
    rare_result

rare POKE
    load r0, value
    load r1, address
    str r0, [r1]
    next

rare GET_STATIC_LONG
    word r1, address
    ldm r1, {r0, r1}
    pair_result value

rare PUT_STATIC_LONG
    word r1, address
    load_pair r2, r3, value
    stm r1!, {r2, r3}
    next

    .macro long_division name, routine
rare \name
    load_pair r2, r3, right
    movs r0, r2
    orrs r0, r3
    bne 1f
    fault fault_divide
1:  load_pair r0, r1, left
    bl \routine
    pair_result
    .endm

    long_division LONG_DIV, number_long_divide
    long_division LONG_REM, number_long_remainder

rare LONG_NEG
    load_pair r2, r3, source
    movs r1, #0
    negs r0, r2
    sbcs r1, r3
    pair_result

rare LONG_COMPARE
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
2:  rare_result

rare JUMP_FAR
    word r1, target
    bl interpret_jump

/* By bisection, among the r0 cases from r9. A case is a key and a jump. */
rare SWITCH_LOOKUP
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

rare LOAD_LONG
    find_named_element 3
    adds r0, r2, r3
    ldm r0, {r0, r1}
    pair_result value

rare STORE_LONG
    find_named_element 3
    adds r2, r3
    load_pair r0, r1, value
    stm r2!, {r0, r1}
    next

rare STORE_BYTE_OR_BOOLEAN
    load r2, array
    load r3, index
    check_element r2, r3, array_fault
    adds r3, r2
    class_of r2, r2
    ldr r2, [r2, #CLASS_ELEMENT]
    adds r2, #CLASS_KIND
    ldrb r2, [r2]
    load r0, value
    cmp r2, #'Z'
    bne 1f
    movs r1, #1
    ands r0, r1
1:  strb r0, [r3, #ARRAY_DATA]
    next

/* An array of Object, which alone has no superclass, takes anything. */
rare STORE_REFERENCE
    load r2, array
    load r3, index
    check_element r2, r3, array_fault
    lsls r3, #2
    adds r1, r2, r3
    load r0, value
    cmp r0, #0
    beq 1f
    class_of r3, r2
    ldr r3, [r3, #CLASS_ELEMENT]
    ldr r2, [r3, #CLASS_SUPER]
    cmp r2, #0
    beq 1f
    ldr r2, [r0]
    cmp r2, r3
    bne 2f
1:  str r0, [r1, #ARRAY_DATA] /* A write barrier would go here. */
    next
2:  mov r9, r0
    mov r10, r1
    bl interpret_is_instance
    cmp r0, #0
    mov r0, r9
    mov r1, r10
    bne 1b
    fault fault_array_store

rare PUT_BYTE
    load r0, value
    put_field strb
    next

rare PUT_SHORT
    load r0, value
    put_field strh
    next

rare INSTANCE_OF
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
2:  rare_result

rare NEW_ARRAY
    slowly attempt_new_array

rare NEW_MULTI_ARRAY
    slowly attempt_new_multi_array

rare MONITOR_ENTER
    slowly attempt_monitor_enter

rare MONITOR_EXIT
    load r0, value
    check_null r0
    bl monitor_exit
    cmp r0, #0
    beq 8f
    next
8:  fault fault_monitor

rare THROW
    load r0, value
    check_null r0
    mov r1, r8
    str r0, [r1, #VM_EXCEPTION]
    movs r0, #PENDING_IS_THROW
    bl interpret_request

rare FAIL
    slowly attempt_fail

rare LINK
    slowly attempt_link

rare LINK_GET
entry LINK_PUT
    slowly attempt_link_field
