/* Entering the interpreter, and leaving its handlers for the slow paths. handlers.h says what each does. */

/* These stay in flash, where compiled code can jump to them. */
    .macro in_flash name
    .section .text.interpret_\name, "ax"
    .balign 2
    .endm

#define ONE_MORE(name, shape, traits) +1
    .set .Lplain_opcodes, 0 INSTRUCTIONS(ONE_MORE)

/* Leaves `vm` in r2. */
    .macro load_registers
    mov r2, r8
    ldr r4, [r2, #VM_IP]
    ldr r5, [r2, #VM_FRAME]
    ldr r7, [r2, #VM_CALLS]
    .endm

/* The call never returns. It shows the stack check where handlers start. */
    in_flash run
    .globl interpreter_run
    .type interpreter_run, %function
interpreter_run:
    ldr r0, =vm
    mov r8, r0
    load_registers
    ldr r6, [r2, #VM_HANDLERS]
    ldrb r1, [r4]
    lsls r1, #2
    ldr r1, [r6, r1]
    blx r1

    in_flash null_fault
label null_fault
    ldr r0, =fault_null
label fault
    movs r1, #VM_IS_THROWING
    mov r2, r8
    movs r3, #1
    strb r3, [r2, r1]
label slowly
    store_registers r1
    mov r9, r0
    blx r0
    mov r0, r9
label resume
    mov r2, r8
    ldr r1, [r2, #VM_PENDING]
    lsls r1, #24
    beq 1f
    bl interpreter_recover
1:  load_registers
    ldr r1, [r2, #VM_SIGNALS]
    lsls r1, #32 - SIGNAL_WATCH_BIT
    bcc .Lafresh
    ldr r1, [r7]
    lsrs r1, #1 /* CALL_REPEATS */
    lsls r1, #1
    ldr r1, [r1]
    cmp r1, r4
    beq .Lwatch
label afresh
.Lafresh:
    ldrb r1, [r4]
    cmp r1, #.Lplain_opcodes
    blo 1f
    ldr r2, =variant_plains - .Lplain_opcodes
    ldrb r1, [r2, r1]
1:  lsls r1, #2
    ldr r1, [r6, r1]
    bx r1

label watch
.Lwatch:
    store_registers r1
    mov r2, r8
    ldr r0, [r2, #VM_WATCH]
    blx r0
    load_registers
    cmp r0, #0
    beq 1f
    bx r0
1:  dispatch

/* For the signals in r2, which are not zero. */
    in_flash poll_or_watch
label poll_or_watch
    lsls r2, #32 - SIGNAL_WATCH_BIT
    bne 1f
    bl interpret_watch
label poll
1:  movs r0, #PENDING_IS_SWITCH
/* Carries out the action in r0, which needs no attempt. */
label request
    store_registers r1
    movs r1, #VM_PENDING
    mov r2, r8
    strb r0, [r2, r1]
    movs r0, #0
    bl interpret_resume

handler BRIDGE
    mov r0, r8
    ldr r0, [r0, #VM_CROSS]
    bx r0

/* What the profiler fills the table with. */
    in_flash trap_plain
label trap_plain
    movs r1, #0
    b 1f
label trap_variant
    movs r1, #1
1:  mov r9, r0
    mov r2, r8
    ldr r0, [r2, #VM_IP]
    store_registers r2
    bl profile_take_sample
    movs r1, r0
    mov r0, r9
    bx r1
