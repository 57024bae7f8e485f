/* Calls and returns. Once found, the method is in r3 and its frame in r2. */

    .macro find_arguments
    unsigned r2, arguments, r1
    lsls r2, #2
    adds r2, r5
    .endm

/* Leaves it in r0. */
    .macro find_receiver attempt
    find_arguments
    ldr r0, [r2]
    cmp r0, #0
    aside_if eq
    slowly \attempt
    end_aside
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
7:  movs r0, #.Lat - .Lbase
    ldr r1, =\attempt
    leave_for interpret_enter_slowly
    ends_handler
    .endm

    .macro step_INVOKE_STATIC
    find_arguments
    .if .Lis_single
    label call_found
    .endif
    pointer r3, method, r1
    enter attempt_invoke_without_search
    .endm

    .macro step_INVOKE_DIRECT
    find_receiver attempt_invoke_without_search
    .if .Lis_single
    bl interpret_call_found
    ends_handler
    .else
    pointer r3, method, r1
    enter attempt_invoke_without_search
    .endif
    .endm

    .macro step_INVOKE_VIRTUAL
    find_receiver attempt_invoke_without_search
    class_of r0, r0
    ldr r0, [r0, #CLASS_VTABLE]
    low_bytes r3, index, 2, r1 /* The linker numbers the vtables after it has chosen the forms. */
    lsls r3, #2
    ldr r3, [r0, r3]
    enter attempt_invoke_without_search
    .endm

    .macro step_INVOKE_INTERFACE
    find_receiver attempt_invoke
    mov r9, r2
    class_of r0, r0
    pointer r3, method
    look_up 2f
    ldr r3, [r1, #DISPATCH_ANSWER]
1:  mov r2, r9
    enter attempt_invoke
2:  movs r1, r3
    bl dispatch_recall
    movs r3, r0
    bne 1b
    slowly attempt_invoke
    .endm

    .macro step_INVOKE_NATIVE
    find_arguments
    pointer r3, method, r1
    leave_for interpret_native_found
    ends_handler
    .endm

    .macro leave
    ldm r7!, {r3, r4, r5}
    dispatch
    ends_handler
    .endm

    .macro step_RETURN
    source value, 0
    str r0, [r5]
    leave
    .endm

    .macro step_RETURN_LONG
    load_pair r0, r1, value
    stm r5!, {r0, r1}
    leave
    .endm

    .macro step_RETURN_CONST
    signed r0, value
    str r0, [r5]
    leave
    .endm

    .macro step_RETURN_VOID
    leave
    .endm
