/* Calls and returns. Once found, the method is in r3 and its frame in r2. */

    .macro find_arguments
    unsigned r2, arguments, r1
    lsls r2, #2
    adds r2, r5
    .endm

/* Goes to 9f if the receiver, which it leaves in r0, is null. */
    .macro find_receiver
    find_arguments
    ldr r0, [r2]
    cmp r0, #0
    beq 9f
    .endm

/* Leaves in r1 the bytes of stack that the method needs. */
    .macro measure_frame
    movs r1, #METHOD_FRAME_SLOTS
    ldrsh r1, [r3, r1]
    lsls r1, #2
    .endm

    .macro push_call
    subs r7, #CALL_RECORD_SIZE
    stm r7!, {r3, r4, r5}
    subs r7, #CALL_RECORD_SIZE
    movs r5, r2
    ldr r4, [r3]
    .endm

/*
 * A method that is not ready has a negative size, which as unsigned no stack has room for. Nor has any stack
 * of these cores room for the signals, since they are 8 Mi at least when they are not zero.
 */
    .macro enter attempt
    measure_frame
    mov r0, r8
    ldr r0, [r0, #VM_SIGNALS]
    orrs r1, r0
    subs r0, r7, r2
    cmp r0, r1
    blo 7f
    locate end
    adds r4, #.Lat
    push_call
    dispatch
7:  movs r0, #.Lat
    ldr r1, =\attempt
    bl interpret_enter_slowly
    .endm

/* For a call that is r0 bytes long, and whose attempt is in r1. What a class selects may be a native. */
piece enter_slowly
    mov r9, r0
    mov r10, r1
    ldrh r1, [r3, #METHOD_ACCESS]
    lsrs r1, #METHOD_NATIVE_BIT + 1
    bcs .Lcall_native
    mov r0, r8
    ldr r0, [r0, #VM_SIGNALS]
    lsls r0, #32 - SIGNAL_WATCH_BIT
    beq 1f
    bl interpret_poll
1:  bcc .Lattempt
    measure_frame
    subs r0, r7, r2
    cmp r0, r1
    blo .Lattempt
    add r4, r9
    push_call
    bl interpret_watch

entry INVOKE_NATIVE
    operands_of INVOKE_NATIVE
    find_arguments
    unsigned r3, method, r1
    locate end
    movs r0, #.Lat
    mov r9, r0
    ldr r0, =attempt_invoke_without_search
    mov r10, r0
    ldr r0, [r2]
    cmp r0, #0
    bne .Lcall_native
    ldrh r1, [r3, #METHOD_ACCESS]
    lsrs r1, #METHOD_STATIC_BIT + 1
    bcc .Lattempt
/* The result may overwrite the first two words of the arguments, which a second attempt would need. */
label call_native
.Lcall_native:
    ldr r3, [r3]
    cmp r3, #0
    beq .Lattempt
    mov r11, r2
    ldm r2!, {r0, r1}
    push {r0, r1}
    store_registers r0
    mov r0, r11
    blx r3
    pop {r2, r3}
    mov r0, r11
    mov r1, r8
    ldr r1, [r1, #VM_PENDING]
    lsls r1, #24
    bne 1f
    ldr r0, [r0]
    add r4, r9
    dispatch
1:  subs r0, r5
    lsrs r0, #2
    mov r1, r9
    bl calls_native_interrupted
    mov r0, r10
    bl interpret_resume

label call_slowly
.Lattempt:
    mov r0, r10
    bl interpret_slowly

handler INVOKE_DIRECT
    find_receiver
    b 1f
9:  slowly attempt_invoke_without_search
entry INVOKE_STATIC
    find_arguments
label call_found
1:  unsigned r3, method, r1
    enter attempt_invoke_without_search

handler INVOKE_VIRTUAL
    find_receiver
    class_of r0, r0
    ldr r0, [r0, #CLASS_VTABLE]
    unsigned r3, index, r1
    lsls r3, #2
    ldr r3, [r0, r3]
    enter attempt_invoke_without_search
9:  slowly attempt_invoke_without_search

handler INVOKE_INTERFACE
    find_receiver
    mov r9, r2
    class_of r0, r0
    unsigned r3, method
    look_up 2f
    ldr r3, [r1, #DISPATCH_ANSWER]
1:  mov r2, r9
    enter attempt_invoke
2:  movs r1, r3
    bl dispatch_recall
    movs r3, r0
    bne 1b
9:  slowly attempt_invoke

    .macro leave
    ldm r7!, {r3, r4, r5}
    dispatch
    .endm

handler RETURN
    load r0, value
entry RETURN_TAKE_0
    str r0, [r5]
entry RETURN_VOID
    leave

handler RETURN_LONG
    load_pair r0, r1, value
    stm r5!, {r0, r1}
    leave

handler RETURN_CONST
    signed r0, value
    str r0, [r5]
    leave
