/* What handlers share, to save flash. */

    .set .Lbase, 0

/* The word at r3, which stays. */
piece word
    ldrb r1, [r3, #3]
    .irp byte, 2, 1, 0
    lsls r1, #8
    ldrb r2, [r3, #\byte]
    adds r1, r2
    .endr
    bx lr

/* Each serves the instructions that have their result at this offset, and this length. */
    .macro ends at, length
piece finish_slot_\at\()_of_\length
    ldrb r1, [r4, #\at]
    lsls r1, #2
    str r0, [r5, r1]
    adds r4, #\length
    dispatch

piece finish_pair_\at\()_of_\length
    ldrb r2, [r4, #\at]
    lsls r2, #2
    adds r2, r5
    stm r2!, {r0, r1}
    adds r4, #\length
    dispatch
    .endm

    ends 1, 3
    ends 1, 4
    ends 1, 6
    ends 1, 7
    ends 1, 10
    ends 3, 5
    ends 5, 6
    ends 5, 7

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

/* The fault reads the operands from the frame, where one that was only given is not yet. */
piece given_index_fault
    operands_of LOAD_WORD
    store r0, index
    fault fault_array

piece given_array_fault
    store r0, array
label array_fault
    fault fault_array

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

label native_found
    movs r0, #.LINVOKE_NATIVE.end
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
