/*
 * vm/runtime/machine/routines.h, for Thumb-1. While compiled code runs, r9 is a copy of the stack's limit that no
 * signal trips. So a bridge has no value for that.
 *
 * B reaches only 2 KiB, so a jump to another section is a BL.
 */
#include "vm/runtime/machine/routines.inc"

/* From the start of a bridge. */
    .set .Lkept_at, BRIDGE_REGISTERS_AT + 16
    .set .Lafter_low, BRIDGE_REGISTERS_AT + 28
    .set .Lr10_at, BRIDGE_SIZE - 16
    .set .Lr12_at, BRIDGE_SIZE - 8
    .set .Lreturn_at, BRIDGE_SIZE - 4

/* Begins a bridge. Leaves its return address in r5, and r7 at .Lafter_low. */
    .macro save_low from=lr
    subs r7, #BRIDGE_SIZE - BRIDGE_REGISTERS_AT
    stmia r7!, {r0-r6}
    mov r5, \from
    .endm

/* Completes it, with r4 for r12 and r3 for the attempt. Leaves the shell in r6, and the interpreter's r4 and r5. */
    .macro push_record
    mov r1, r10
    mov r2, r11
    stmia r7!, {r0-r2, r4, r5}
    subs r7, #BRIDGE_SIZE
    mov r0, r8
    ldr r2, [r0, #VM_FRAME]
    ldr r6, [r0, #VM_CALLS]
    ldr r0, =bridge_method
    subs r1, r6, r7
    stmia r7!, {r0-r3}
    subs r7, #BRIDGE_REGISTERS_AT
    movs r5, r2
    ldr r4, =bridge_code
    .endm

    .macro store_registers scratch
    mov \scratch, r8
    adds \scratch, #VM_IP
    stmia \scratch!, {r4, r5, r7}
    .endm

    .macro interpret where
    mov r6, r8
    ldr r6, [r6, #VM_HANDLERS]
    bl interpret_\where
    .endm

    .macro attempt name, finish=attempt
    save_low
    ldr r3, =\name
    bl compiled_\finish
    .endm

/* Raising a signal trips the limit, so one that is raised already must too. `vm` is in r3. Spoils r2. */
    .macro set_limit
    ldr r2, =USUAL_ROOM
    adds r2, r5
    mov r9, r2
    str r2, [r3, #VM_STACK_LIMIT]
    ldrb r2, [r3, #VM_ANY_SIGNAL]
    cmp r2, #0
    beq 9f
    ldr r2, =TRIPPED_LIMIT
    str r2, [r3, #VM_STACK_LIMIT]
9:
    .endm

routine begin
    mov r3, r8
    movs r0, #VM_CALL_LENGTH
    ldrb r0, [r3, r0]
    lsls r0, #2
    subs r7, r0
    set_limit
    ldmia r5!, {r0-r3}
    blx r4
label return
    mov r2, r8
    ldr r5, [r2, #VM_FRAME]
    ldr r7, [r2, #VM_CALLS]
    stmia r5!, {r0, r1}
    ldmia r7!, {r3, r4, r5}
    ldr r6, [r2, #VM_HANDLERS]
    bl interpret_afresh

routine cross
    ldrb r1, [r4, #.LBRIDGE.value]
    cmp r1, #0
    beq .Lattempt
    ldr r0, [r7, #4]
    adds r0, r7
    mov r3, r8
    str r5, [r3, #VM_FRAME]
    str r0, [r3, #VM_CALLS]
    set_limit
    movs r6, #.Lr10_at
    adds r6, r7
    ldmia r6!, {r0, r2-r4}
    mov r10, r0
    mov r11, r2
    mov r12, r3
    mov lr, r4
    cmp r1, #1
    bne 1f
    ldmia r5!, {r0, r1}
    str r0, [r7, #BRIDGE_REGISTERS_AT]
    str r1, [r7, #BRIDGE_REGISTERS_AT + 4]
1:  adds r7, #BRIDGE_REGISTERS_AT
    ldmia r7!, {r0-r6}
    adds r7, #BRIDGE_SIZE - .Lafter_low
    bx lr
label attempt
    mov r4, r12
label attempt_call
    push_record
label retry
.Lattempt:
    ldr r0, [r7, #CALL_RECORD_SIZE]
    interpret slowly

/* Leaves in r4 the Method that lies so far before the address in lr. */
    .macro open_veneer distance=0
    save_low r12
    mov r4, lr
    subs r4, #\distance + 1
    ldr r4, [r4]
    .endm

    .macro open_call
    save_low
    mov r4, r12
    .endm

/* A unit's head starts with its Method, as a veneer ends with one. */
    .macro call_by_attempt distance
    open_veneer \distance
    ldr r3, =bridge_call
    bl compiled_attempt_call
    .endm

routine call_again
    call_by_attempt UNIT_CHECKED_ENTRY

routine veneer_wide
    call_by_attempt 0

/* Leaves the Method in r3. */
    .macro copy_arguments is_wide
    mov r6, r8
    ldr r6, [r6, #VM_FRAME]
    stmia r6!, {r0-r3}
    .if \is_wide
    movs r3, #BRIDGE_SIZE - .Lafter_low
    adds r3, r7
    ldmia r3, {r0-r3}
    stmia r6!, {r0-r3}
    .endif
    ldr r3, =bridge_call
    push_record
    ldr r3, [r7, #.Lr12_at]
    .endm

routine veneer_interpreted
    open_veneer
    b 1f
label call_interpreted
    open_call
1:  copy_arguments 1
    movs r1, #METHOD_FRAME_SLOTS
    ldrsh r1, [r3, r1]
    lsls r1, #2
    subs r0, r7, r5
    cmp r0, r1
    blo 1f
    mov r0, r8
    ldrb r0, [r0, #VM_ANY_SIGNAL]
    cmp r0, #0
    bne 1f
    adds r4, #.LBRIDGE.end
    subs r7, #CALL_RECORD_SIZE
    stmia r7!, {r3, r4, r5}
    subs r7, #CALL_RECORD_SIZE
    ldr r4, [r3]
    interpret watch
1:  bl compiled_retry

    .macro call_thunk
    ldr r3, [r3]
    cmp r3, #0
    beq 2f
    store_registers r0
    movs r0, r5
    blx r3
    mov r3, r8
    ldr r2, [r3, #VM_PENDING]
    lsls r2, #24
    bne 1f
    str r6, [r3, #VM_CALLS]
    ldmia r5!, {r0, r1}
    ldr r3, [r7, #.Lreturn_at]
    adds r7, #.Lkept_at
    ldmia r7!, {r4-r6}
    adds r7, #BRIDGE_SIZE - .Lafter_low
    bx r3
1:  bl compiled_native_interrupted
2:  bl compiled_retry
    .endm

routine native_interrupted
    movs r0, #0
    movs r1, #.LBRIDGE.end
    bl calls_native_interrupted
    ldr r0, =bridge_call
    interpret resume

routine call_native
    open_call
    copy_arguments 0
    call_thunk

routine veneer_native
    open_veneer
    b 3f
label call_wide_native
    open_call
3:  copy_arguments 1
    call_thunk

/* The last word pushed is the fifth argument, where C looks for it. */
routine call_wide_brief
    push {r0-r3, lr}
    ldr r3, [r7]
    push {r3}
    ldr r3, [sp, #16]
    b 1f
label call_brief
    push {r0-r3, lr}
    sub sp, #4
1:  blx r12
    mov r2, r8
    ldr r2, [r2, #VM_PENDING]
    lsls r2, #24
    bne 2f
    add sp, #20
    pop {pc}
2:  ldr r0, [sp, #20]
    mov lr, r0
    add sp, #4
    pop {r0-r3}
    add sp, #4
    attempt bridge_call_brief

    .macro probe otherwise
    ldr r2, [r3]
    cmp r2, r1
    bne \otherwise
    ldr r2, [r3, #4]
    cmp r2, r12
    .endm

/* The place of the pushed lr becomes that of the entry. */
routine call_dispatched
    push {r1-r3, lr}
    ldr r1, [r0]
    mov r2, r12
    eors r1, r2
    mov r3, r8
    ldr r2, [r3, #VM_CALL_CACHE]
    ldr r3, [r3, #VM_CALL_CACHE + 4]
    ands r2, r1
    adds r3, r2
    probe 2f
    bne 2f
1:  ldr r2, [r3, #8]
    mov r12, r2
    ldr r2, [r3, #12]
    str r2, [sp, #12]
    pop {r1-r3, pc}
2:  mov r2, r8
    ldr r2, [r2, #VM_CALL_CACHE + 4]
    subs r2, r3, r2
    adds r3, #16
    lsls r2, #28 /* The carry says that the entry is the second of its pair. */
    bcc 4f
    subs r3, #32
4:  probe 3f
    beq 1b
3:  pop {r1-r3}
    add sp, #4
label call_slowly
    attempt bridge_dispatch

/* Memory below the limit is already zeroed. */
routine new
    mov r2, r8
    ldrh r3, [r0, #CLASS_SIZE]
    ldr r1, [r2, #VM_HEAP_TOP]
    adds r3, r1
    ldr r2, [r2, #VM_HEAP_LIMIT]
    cmp r3, r2
    bhi 1f
    mov r2, r8
    str r3, [r2, #VM_HEAP_TOP]
    str r0, [r1]
    movs r0, r1
    bx lr
1:  attempt bridge_new

/* The size of an array this short cannot overflow. */
routine new_array
    lsrs r2, r1, #16
    bne 1f
    ldrh r3, [r0, #CLASS_SIZE]
    muls r3, r1
    adds r3, #ARRAY_DATA + 3
    lsrs r3, #2
    lsls r3, #2
    mov r12, r0
    mov r2, r8
    ldr r0, [r2, #VM_HEAP_TOP]
    adds r3, r0
    ldr r2, [r2, #VM_HEAP_LIMIT]
    cmp r3, r2
    bhi 2f
    mov r2, r8
    str r3, [r2, #VM_HEAP_TOP]
    mov r2, r12
    str r2, [r0]
    str r1, [r0, #ARRAY_LENGTH_AT]
    bx lr
2:  mov r0, r12
1:  attempt bridge_new_array

/* Returns if the C function says yes, and otherwise goes on with r0 as it was. */
    .macro try function
    push {r0, lr}
    bl \function
    cmp r0, #0
    beq 9f
    pop {r0, pc}
9:  pop {r0, r1}
    mov lr, r1
    .endm

routine lock
    try bridge_try_lock
    attempt bridge_lock

routine unlock
    try monitor_exit
    attempt fault_monitor

routine check_store
    cmp r1, #0
    beq 1f
    ldr r2, [r0]
    ldr r0, [r1]
    movs r3, #HEADER_STATE
    bics r2, r3
    ldr r1, [r2, #CLASS_ELEMENT]
    bics r0, r3
    cmp r0, r1
    bne 2f
1:  bx lr
2:  try compiled_is_subtype
    attempt bridge_throw_store

/* An entry's answer is its question, or zero. */
routine is_subtype
    movs r3, r0
    eors r3, r1
    lsrs r3, #4
    mov r2, r8
    ldr r2, [r2, #VM_DISPATCH_MASK]
    ands r3, r2
    movs r2, #DISPATCH_ENTRY_SIZE
    muls r3, r2
    mov r2, r8
    ldr r2, [r2, #VM_DISPATCH_CACHE]
    adds r3, r2
    ldr r2, [r3]
    cmp r2, r0
    bne 1f
    ldr r2, [r3, #DISPATCH_QUESTION]
    cmp r2, r1
    bne 1f
    ldr r0, [r3, #DISPATCH_ANSWER]
    bx lr
1:  push {r4, lr}
    bl dispatch_is_subtype
    pop {r4, pc}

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
    mov r4, r12
    push_record
    store_registers r0
    blx r3
    mov r0, r8
    adds r0, #VM_IP
    ldmia r0!, {r4, r5, r7}
    interpret afresh

    .macro exit name, function
    routine \name
    attempt \function, leave
    .endm

exit exit, exits_leave
exit misguessed, exits_leave_misguessed
exit dropped, exits_leave_dropped
