/* vm/runtime/machine/routines.h, for Thumb-2. */
#include "vm/runtime/machine/routines.inc"

    .macro save_registers
    stmdb r7!, {r0-r6, r9-r12, lr}
    .endm

/* Completes a bridge whose attempt is in r3. Leaves the shell in r6, and the interpreter's r4 and r5. */
    .macro push_record
    ldrd r5, r6, [r8, #VM_FRAME]
    ldr r0, =bridge_method
    subs r1, r6, r7
    adds r1, #BRIDGE_REGISTERS_AT
    mov r2, r5
    stmdb r7!, {r0-r3}
    ldr r4, =bridge_code
    .endm

    .macro store_registers
    add r0, r8, #VM_IP
    stmia r0, {r4, r5, r7}
    .endm

    .macro attempt name
    save_registers
    ldr r3, =\name
    b compiled_attempt
    .endm

/* Raising a signal trips the limit, so one that is raised already must too. Spoils r2. */
    .macro set_limit
    add r2, r5, #USUAL_ROOM
    str r2, [r8, #VM_STACK_LIMIT]
    ldrb r2, [r8, #VM_ANY_SIGNAL]
    cbz r2, 9f
    mov r2, #TRIPPED_LIMIT
    str r2, [r8, #VM_STACK_LIMIT]
9:
    .endm

routine begin
    ldrb r0, [r8, #VM_CALL_LENGTH]
    sub r7, r7, r0, lsl #2
    set_limit
    ldmia r5, {r0-r3}
    blx r4
label return
    ldrd r5, r7, [r8, #VM_FRAME]
    stmia r5, {r0, r1}
    ldmia r7!, {r3, r4, r5}
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_afresh

routine cross
    ldrb r1, [r4, #.LBRIDGE.value]
    cbz r1, .Lattempt
    ldr r0, [r7, #4]
    add r0, r7
    strd r5, r0, [r8, #VM_FRAME]
    adds r7, #BRIDGE_REGISTERS_AT
    set_limit
    cmp r1, #1
    itt eq
    ldmiaeq r5, {r0, r1}
    stmiaeq r7, {r0, r1}
    ldmia r7!, {r0-r6, r9-r12, pc}
label attempt
    push_record
label retry
    ldr r6, [r8, #VM_HANDLERS]
.Lattempt:
    ldr r0, [r7, #CALL_RECORD_SIZE]
    b interpret_slowly

    .macro open_veneer
    push {r12}
    ldr r12, [lr, #-1]
    pop {lr}
    .endm

/* A unit's head starts with its Method, as a veneer ends with one. */
routine call_again
    sub lr, #UNIT_CHECKED_ENTRY
label veneer_wide
    open_veneer
    attempt bridge_call

    .macro copy_arguments is_wide
    ldr r4, [r8, #VM_FRAME]
    stmia r4!, {r0-r3}
    .if \is_wide
    add r0, r7, #BRIDGE_SIZE - BRIDGE_REGISTERS_AT
    ldmia r0, {r0-r3}
    stmia r4!, {r0-r3}
    .endif
    ldr r3, =bridge_call
    push_record
    .endm

routine veneer_interpreted
    open_veneer
label call_interpreted
    save_registers
    copy_arguments 1
    ldrsh r1, [r12, #METHOD_FRAME_SLOTS]
    subs r0, r7, r5
    cmp r0, r1, lsl #2
    blo 1f
    ldrb r0, [r8, #VM_ANY_SIGNAL]
    cbnz r0, 1f
    adds r4, #.LBRIDGE.end
    mov r3, r12
    stmdb r7!, {r3, r4, r5}
    ldr r4, [r3]
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_watch
1:  b compiled_retry

    .macro call_thunk
    ldr r3, [r12]
    cbz r3, 2f
    store_registers
    mov r0, r5
    blx r3
    ldrb r2, [r8, #VM_PENDING]
    cbnz r2, 1f
    ldmia r5, {r0, r1}
    str r6, [r8, #VM_CALLS]
    adds r7, #BRIDGE_REGISTERS_AT + 16
    ldmia r7!, {r4-r6, r9-r12, pc}
1:  b compiled_native_interrupted
2:  b compiled_retry
    .endm

routine native_interrupted
    movs r0, #0
    movs r1, #.LBRIDGE.end
    bl calls_native_interrupted
    ldr r0, =bridge_call
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_resume

routine call_native
    save_registers
    copy_arguments 0
    call_thunk

routine veneer_native
    open_veneer
label call_wide_native
    save_registers
    copy_arguments 1
    call_thunk

/* The last word pushed is the fifth argument, where C looks for it. */
routine call_wide_brief
    push {r0-r3, lr}
    ldr lr, [r7]
    push {lr}
    b 1f
label call_brief
    push {r0-r3, lr}
    sub sp, #4
1:  blx r12
    ldrb r2, [r8, #VM_PENDING]
    cbnz r2, 2f
    add sp, #20
    pop {pc}
2:  add sp, #4
    pop {r0-r3, lr}
    attempt bridge_call_brief

    .macro probe
    add r3, r2
    ldr r2, [r3]
    cmp r2, r1
    itt eq
    ldreq r2, [r3, #4]
    cmpeq r2, r12
    .endm

/* The place of the pushed lr becomes that of the entry. */
routine call_dispatched
    push {r1-r3, lr}
    ldr r1, [r0]
    eor r1, r12
    ldrd r2, r3, [r8, #VM_CALL_CACHE]
    ands r2, r1
    probe
    bne 2f
1:  ldrd r12, r2, [r3, #8]
    str r2, [sp, #12]
    pop {r1-r3, pc}
2:  mov lr, #16
3:  ldrd r2, r3, [r8, #VM_CALL_CACHE]
    ands r2, r1
    eor r2, lr
    probe
    itt eq
    ldreq lr, [sp, #12]
    beq 1b
    add lr, #16
    cmp lr, #16 * CACHED_CALL_GROUP
    bne 3b
    pop {r1-r3, lr}
label call_slowly
    attempt bridge_dispatch

/* Memory below the limit is already zeroed. */
routine new
    ldrh r3, [r0, #CLASS_SIZE]
    ldrd r1, r2, [r8, #VM_HEAP_TOP]
    add r3, r1
    cmp r3, r2
    bhi 1f
    str r3, [r8, #VM_HEAP_TOP]
    str r0, [r1]
    mov r0, r1
    bx lr
1:  attempt bridge_new

/* The size of an array this short cannot overflow. */
routine new_array
    lsrs r2, r1, #16
    bne 1f
    ldrh r3, [r0, #CLASS_SIZE]
    ldrd r2, r12, [r8, #VM_HEAP_TOP]
    mla r3, r3, r1, r2
    adds r3, #ARRAY_DATA + 3
    bic r3, #3
    cmp r3, r12
    bhi 1f
    str r3, [r8, #VM_HEAP_TOP]
    strd r0, r1, [r2]
    mov r0, r2
    bx lr
1:  attempt bridge_new_array

/* Returns if the C function says yes, and otherwise goes on with r0 as it was. */
    .macro try function
    push {r0, lr}
    bl \function
    cmp r0, #0
    pop {r0, lr}
    it ne
    bxne lr
    .endm

routine lock
    try bridge_try_lock
    attempt bridge_lock

routine unlock
    try monitor_exit
    attempt fault_monitor

routine check_store
    cbz r1, 1f
    ldr r2, [r0]
    ldr r0, [r1]
    bic r2, #HEADER_STATE
    ldr r1, [r2, #CLASS_ELEMENT]
    bic r0, #HEADER_STATE
    cmp r0, r1
    bne 2f
1:  bx lr
2:  try compiled_is_subtype
    attempt bridge_throw_store

/* An entry's answer is its question, or zero. */
routine is_subtype
    ldrd r2, r3, [r8, #VM_DISPATCH_CACHE]
    eor r12, r0, r1
    and r3, r3, r12, lsr #4
    add r3, r3, r3, lsl #1
    add r2, r2, r3, lsl #2
    ldmia r2, {r2, r3, r12}
    cmp r2, r0
    it eq
    cmpeq r3, r1
    bne 1f
    mov r0, r12
    bx lr
1:  b dispatch_is_subtype

trap new_multi_array, bridge_new_multi_array
trap poll, bridge_poll
trap initialize, bridge_initialize
trap throw_null, fault_null
trap throw_index, bridge_throw_index
trap throw_string_index, bridge_throw_string_index
trap throw_divide, fault_divide
trap throw_cast, bridge_throw_cast

/* The interpreter must run one instruction before it looks for compiled code again. */
routine leave
    push_record
    store_registers
    blx r3
    add r0, r8, #VM_IP
    ldmia r0, {r4, r5, r7}
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_afresh

    .macro exit name, function
    routine \name
    save_registers
    ldr r3, =\function
    b compiled_leave
    .endm

exit exit, exits_leave
exit misguessed, exits_leave_misguessed
exit dropped, exits_leave_dropped
