/* What compiled code calls. vm/model/code/machine.h gives the registers. */
#include "vm/model/code/layouts.inc"
#include "vm/model/code/offsets.h"

    .syntax unified
    .thumb

    .macro routine name
    .section .text.\name, "ax"
    .balign 4
    .globl \name
    .type \name, %function
\name:
    .endm

/* Sets \to to the register code of the newest record's method. */
    .macro running_code to
    ldr \to, [r7]
    bic \to, \to, #1
    ldr \to, [\to]
    .endm

    .macro interpret
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_afresh
    .endm

/* Goes on in the interpreter, at the offset in r4. */
routine compiled_exit
    running_code r3
    add r4, r3
    interpret

/* Gives an inlined method its record. The call is followed by its Method, and in two halves, the offset that
   its caller resumes at and the distance between their frames. */
routine compiled_push_inlined
    ldr r3, [lr, #-1]
    ldrh r4, [lr, #3]
    ldrh r0, [lr, #5]
    running_code r1
    add r4, r1
    ldr r12, [r8, #VM_INTERPRETER_RETURN]
    stmdb r7!, {r3, r4, r5, r12}
    add r5, r0
    add lr, lr, #8
    bx lr

routine compiled_note_unlinked
    mov r0, r7
    mov r1, lr
    b compiled_count_unlinked

/* Gives up a call that has not begun: the interpreter makes it, and carries on with the caller. */
routine compiled_call_again
    stmia r6, {r0, r1, r2}
    mov r0, r4
    mov r1, r7
    bl compiled_call_start
    mov r4, r0
    interpret

routine compiled_call_interpreted
    ldrsh r9, [r3, #METHOD_FRAME_SLOTS]
    ldrb r10, [r8, #VM_ANY_SIGNAL]
    sub r12, r7, r6
    lsr r12, r12, r10
    cmp r12, r9, lsl #2
    blo.w compiled_call_again
    stmia r6, {r0, r1, r2}
    stmdb r7!, {r3, r4, r5, lr}
    mov r5, r6
    ldr r4, [r3]
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_watch

/* vm.ip gets the start of an INVOKE_NATIVE, or a place within a longer call: either has its line and map. */
routine compiled_call_native
    ldr r3, [r3]
    cbz r3, 2f
    stmia r6, {r0, r1, r2}
    ldmia r6, {r9, r10}
    str lr, [r8, #VM_NATIVE_RETURN]
    subs r2, r4, #.LINVOKE_NATIVE.end
    add r0, r8, #VM_IP
    stmia r0, {r2, r5, r7}
    mov r0, r6
    blx r3
    ldrb r2, [r8, #VM_PENDING]
    cbnz r2, 1f
    ldmia r6, {r0, r1}
    ldr pc, [r8, #VM_NATIVE_RETURN]
1:  mov r0, r9
    mov r1, r10
    mov r2, r4
    bl compiled_native_interrupted
    ldr r0, =attempt_invoke
    ldr r6, [r8, #VM_HANDLERS]
    b interpret_resume
2:  b compiled_call_again

/* A virtual or interface call of the method in r3, through the cache of CachedCalls. */
routine compiled_call_dispatched
    ldr r12, [r0]
    ldrd r9, r10, [r8, #VM_CALL_CACHE]
    eor r11, r12, r3
    and r11, r11, r9
    add r10, r11
    ldrd r9, r11, [r10, #8]
    cmp r9, r12
    itt eq
    cmpeq r11, r3
    ldmiaeq r10, {r3, pc}
    push {r0, r1, r2, lr}
    mov r1, r4
    mov r2, r7
    mov r3, r10
    bl compiled_select
    movs r3, r0
    pop {r0, r1, r2, lr}
    beq.w compiled_call_again
    ldmia r3, {r3, pc}

/* The last three change only r12, lr and the flags, which say EQ for yes. */

/* compiled_is_instance for the class in the cell in vm.operand. The cell's next two words are the headers of
   recent instances, and the caller has tried the first. */
routine compiled_remember_instance
    push {r0, r1, r2, lr}
    ldr r0, [r8, #VM_OPERAND]
    ldr r1, [r0, #8]
    cmp r1, r12
    it eq
    popeq {r0, r1, r2, pc}
    ldm r0, {r1, r2}
    str r1, [r8, #VM_OPERAND]
    mov r1, r12
    bl compiled_is_instance
    it eq
    strdeq r1, r2, [r0, #4]
    pop {r0, r1, r2, pc}

/* Whether the object in vm.operand, or null, may be stored in an array with the header in r12. */
routine compiled_can_store
    push {r0, r1, r2, r3, r4, lr}
    ldr r0, [r8, #VM_OPERAND]
    cmp r0, #0
    beq 1f
    bic r1, r12, #3
    ldr r1, [r1, #CLASS_ELEMENT]
    ldr r12, [r0]
    cmp r12, r1
    bne .Lis_subtype
1:  pop {r0, r1, r2, r3, r4, pc}

/* Whether an object with the header in r12 is an instance of the class in vm.operand. */
    .globl compiled_is_instance
    .type compiled_is_instance, %function
compiled_is_instance:
    push {r0, r1, r2, r3, r4, lr}
    ldr r1, [r8, #VM_OPERAND]
.Lis_subtype:
    bic r0, r12, #3
    ldrd r2, r3, [r8, #VM_DISPATCH_CACHE]
    eor r4, r0, r1
    and r3, r3, r4, lsr #4
    add r3, r3, r3, lsl #1
    add r2, r2, r3, lsl #2
    ldmia r2, {r2, r3, r4}
    cmp r2, r0
    it eq
    cmpeq r3, r1
    bne 1f
    cmp r4, r1
    pop {r0, r1, r2, r3, r4, pc}
1:  bl dispatch_is_subtype
    cmp r0, #1
    pop {r0, r1, r2, r3, r4, pc}
