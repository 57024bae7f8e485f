/* Calls and returns. Once found, the method is in r3 and its frame in r2. */

    .macro find_arguments
    unsigned r2, arguments
    add r2, r5, r2, lsl #2
    .endm

/* Goes to 9f if the receiver, which it leaves in r0, is null. */
    .macro find_receiver
    find_arguments
    ldr r0, [r2]
    cbz r0, 9f
    .endm

/* A method that is not ready has a negative size, which as unsigned no stack has room for. That goes to 7f. */
    .macro enter
    ldrsh r1, [r3, #METHOD_FRAME_SLOTS]
    subs r0, r7, r2
    cmp r0, r1, lsl #2
    blo 7f
    ldr r1, [r8, #VM_SIGNALS]
    cbnz r1, 8f
    locate end
    adds r4, #.Lat
    stmdb r7!, {r3, r4, r5}
    mov r5, r2
    ldr r4, [r3]
    dispatch
8:  mov r0, r3
    mov r1, r2
    movs r2, #.Lat - .Lbase
    leave_for interpret_call_signalled
    .endm

/* The first two words of the arguments are in r9 and r10. Goes to 9f if the native is not bound yet. */
    .macro call_native attempt
    ldr r3, [r3]
    cbz r3, 9f
    add r0, r8, #VM_IP
    stmia r0, {r4, r5, r7}
    mov r11, r2
    mov r0, r2
    blx r3
    ldrb r1, [r8, #VM_PENDING]
    cbnz r1, 6f
    ldr r0, [r11]
    next
6:  mov r0, r9
    mov r1, r10
    locate end
    movs r2, #.Lat
    ldr r3, =\attempt
    b interpret_native_interrupted
    .endm

/* What a class selects may be a native. */
    .macro enter_selected attempt
    enter
7:  ldrh r1, [r3, #METHOD_ACCESS]
    tst r1, #METHOD_IS_NATIVE
    beq 9f
    ldrd r9, r10, [r2]
    call_native \attempt
    .endm

    .macro step_INVOKE_STATIC
    find_arguments
    unsigned r3, method
    enter
7:  leave_for interpret_call_slowly
    ends_handler
    .endm

    .macro step_INVOKE_DIRECT
    find_receiver
    unsigned r3, method
    enter
7:
9:  leave_for interpret_call_slowly
    ends_handler
    .endm

    .macro step_INVOKE_VIRTUAL
    arrive
    find_receiver
    ldr r0, [r0]
    bic r0, #HEADER_STATE
    ldr r0, [r0, #CLASS_VTABLE]
    unsigned r1, index
    ldr r3, [r0, r1, lsl #2]
    enter_selected attempt_invoke_without_search
9:  b interpret_call_slowly
    ends_handler
    .endm

    .macro step_INVOKE_INTERFACE
    arrive
    find_receiver
    ldr r9, [r0]
    bic r9, #HEADER_STATE
    unsigned r10, method
    look_up
    beq 1f
    look_up 1
    beq 1f
    b 12f
9:  b interpret_search_slowly
1:
11: enter_selected attempt_invoke
9:  b interpret_search_slowly
12: look_up 3
    beq 11b
    look_up 1
    beq 11b
    b interpret_search_slowly
    ends_handler
    .endm

    .macro step_INVOKE_NATIVE
    arrive
    find_arguments
    unsigned r3, method
    ldrd r9, r10, [r2]
    cmp r9, #0
    beq 1f
2:  call_native attempt_invoke_without_search
1:  ldrh r1, [r3, #METHOD_ACCESS]
    tst r1, #METHOD_IS_STATIC
    bne 2b
9:  b interpret_call_slowly
    ends_handler
    .endm

    .macro leave
    ldmia r7!, {r3, r4, r5}
    dispatch
    .endm

    .macro step_RETURN
    source value, 0
    str r0, [r5]
    leave
    ends_handler
    .endm

    .macro step_RETURN_LONG
    load_pair r0, r1, value
    strd r0, r1, [r5]
    leave
    ends_handler
    .endm

    .macro step_RETURN_CONST
    signed r0, value
    str r0, [r5]
    leave
    ends_handler
    .endm

    .macro step_RETURN_VOID
    leave
    ends_handler
    .endm
