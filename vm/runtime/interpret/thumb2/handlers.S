/*
 * The common handlers, for Thumb-2. They replace the portable ones, which stay the definition of what each does.
 *
 * r4 is the instruction, r5 the frame, r6 the table, r7 the call records and r8 `vm`; the rest are free. A
 * handler that vm/front/translate/chains.c counts on leaves its result in r0. A variant that takes an operand from
 * there is mostly a second entry to the plain handler, past the load of that operand.
 */
#include "vm/model/code/offsets.h"

    .syntax unified
    .thumb

    .macro entry name
    .globl interpret_\name
    .type interpret_\name, %function
interpret_\name:
    .endm

/* Starts a section, so that a sealed image has only the handlers that it uses. */
    .macro handler name
    .section .text.interpret_\name, "ax"
    .balign 2
    entry \name
    .endm

/* Operands are named by their offset in the instruction. */
    .macro load to, at
    ldrb \to, [r4, #\at]
    ldr \to, [r5, \to, lsl #2]
    .endm

    .macro store from, at, spare=r1
    ldrb \spare, [r4, #\at]
    str \from, [r5, \spare, lsl #2]
    .endm

    .macro load_pair low, high, at
    ldrb \low, [r4, #\at]
    add \low, r5, \low, lsl #2
    ldrd \low, \high, [\low]
    .endm

/* From r0 and r1. */
    .macro store_pair at
    ldrb r2, [r4, #\at]
    add r2, r5, r2, lsl #2
    strd r0, r1, [r2]
    .endm

    .macro dispatch
    ldrb r1, [r4]
    ldr pc, [r6, r1, lsl #2]
    .endm

    .macro next length
    ldrb r1, [r4, #\length]!
    ldr pc, [r6, r1, lsl #2]
    .endm

/* Ends a handler whose result is in r0. `gives` is _GIVE or empty. */
    .macro finish at, length, gives
    .ifb \gives
    store r0, \at
    .endif
    next \length
    .endm

    .macro fault attempt
    ldr r0, =\attempt
    b interpret_fault
    .endm

/* For the class in r9 and the question in r10: the flags say EQ if the dispatch cache has the answer, in r3. */
    .macro look_up
    ldrd r1, r3, [r8, #VM_DISPATCH_CACHE]
    eor r12, r9, r10
    and r3, r3, r12, lsr #4
    add r3, r3, r3, lsl #1
    add r1, r1, r3, lsl #2
    ldmia r1, {r0, r1, r3}
    cmp r0, r9
    it eq
    cmpeq r1, r10
    .endm

#include "vm/runtime/interpret/thumb2/branches.inc"
#include "vm/runtime/interpret/thumb2/calls.inc"
#include "vm/runtime/interpret/thumb2/longs.inc"
#include "vm/runtime/interpret/thumb2/objects.inc"
#include "vm/runtime/interpret/thumb2/values.inc"
