/*
 * The common handlers, for Thumb-2. The portable ones stay the definition of what each does, and
 * vm/model/code/assembly.h lists those that these stand in for.
 *
 * r4 is the instruction, r5 the frame, r6 the table, r7 the call records and r8 `vm`; the rest are free. A
 * handler that vm/front/translate/chains.c counts on leaves its result in r0. A variant that takes an operand from
 * there is mostly a second entry to the plain handler, past the load of that operand.
 */
#include "vm/runtime/interpret/pieces.inc"

/* A way into the present handler. It may have further ones, for other instructions or variants. */
    .macro entry name
    label thumb2_\name
    .endm

    .macro fetch to, operand, for_byte, for_half
    locate \operand
    .if .Lbytes == 1
    \for_byte \to, [r4, #.Lat]
    .elseif .Lbytes == 2
    \for_half \to, [r4, #.Lat]
    .else
    ldr \to, [r4, #.Lat]
    .endif
    .endm

/* These two fetch an operand itself; `load` and `store` reach the slot that it names. */
    .macro unsigned to, operand
    fetch \to, \operand, ldrb, ldrh
    .endm

    .macro signed to, operand
    fetch \to, \operand, ldrsb, ldrsh
    .endm

    .macro load to, operand
    unsigned \to, \operand
    ldr \to, [r5, \to, lsl #2]
    .endm

    .macro store from, operand
    unsigned r1, \operand
    str \from, [r5, r1, lsl #2]
    .endm

    .macro load_pair low, high, operand
    unsigned \low, \operand
    add \low, r5, \low, lsl #2
    ldrd \low, \high, [\low]
    .endm

    .macro dispatch
    ldrb r1, [r4]
    ldr pc, [r6, r1, lsl #2]
    .endm

    .macro next
    locate end
    ldrb r1, [r4, #.Lat]!
    ldr pc, [r6, r1, lsl #2]
    .endm

/* Ends a handler whose result is in r0. `gives` is _GIVE or empty. */
    .macro finish operand, gives
    .ifb \gives
    store r0, \operand
    .endif
    next
    .endm

    .macro fault attempt
    ldr r0, =\attempt
    b interpret_fault
    .endm

/* For the class in r9 and the question in r10: the flags say EQ if the dispatch cache has the answer, in r3.
 * After a miss, `look_up again` tries the neighbouring entry. */
    .macro look_up again
    ldrd r1, r3, [r8, #VM_DISPATCH_CACHE]
    .ifb \again
    eor r12, r9, r10
    .else
    eor r12, #1 << 4
    .endif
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
