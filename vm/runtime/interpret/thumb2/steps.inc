/*
 * The common instructions, for Thumb-2. The portable handlers stay the definition of what each does.
 *
 * r4 is the instruction, r5 the frame, r6 the table, r7 the call records and r8 `vm`; the rest are free. A
 * step that vm/front/translate/chains.c counts on leaves its result in r0.
 */
#include "vm/runtime/interpret/pieces.inc"

    .set .Lfurthest_operand, 255

    .macro section name
    .section .text.interpret_\name, "ax"
    .balign 2
    .endm

    .macro entry name, place=.
    label thumb2_\name, \place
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

    .macro store_pair operand
    unsigned r2, \operand
    add r2, r5, r2, lsl #2
    strd r0, r1, [r2]
    .endm

    .macro dispatch_at distance
    .if \distance
    ldrb r1, [r4, #\distance]!
    .else
    ldrb r1, [r4]
    .endif
    ldr pc, [r6, r1, lsl #2]
    .endm

    .macro dispatch
    dispatch_at 0
    .endm

    .macro next
    locate end
    dispatch_at .Lat
    .endm

    .macro aside_if condition
    b\condition 90f
    .subsection 2
90:
    .endm

/* cbz reaches only so far as past the last step. In an earlier one, the usual way jumps over the other. */
    .macro aside_if_register register, when=cbz, otherwise=cbnz
    .if .Lis_last
    \when \register, 90f
    .subsection 1
90:
    .else
    \otherwise \register, 91f
    .endif
    .endm

    .macro leave_for target
    catch_up
    b \target
    .endm

    .macro fault attempt
    ldr r0, =\attempt
    leave_for interpret_fault
    .endm

    .macro check_null register
    aside_if_register \register
    leave_for interpret_null_fault
    end_aside
    .endm

    .macro class_of to, object
    ldr \to, [\object]
    bic \to, #HEADER_STATE
    .endm

/* For the class in r9 and the question in r10: the flags say EQ if the dispatch cache has the answer, in r3.
 * After a miss, `look_up` with 1, 3 and 1 in turn tries the rest of the entry's group of four. */
    .macro look_up again
    ldrd r1, r3, [r8, #VM_DISPATCH_CACHE]
    .ifb \again
    eor r12, r9, r10
    .else
    eor r12, #\again << 4
    .endif
    and r3, r3, r12, lsr #4
    add r3, r3, r3, lsl #1
    add r1, r1, r3, lsl #2
    ldmia r1, {r0, r1, r3}
    cmp r0, r9
    it eq
    cmpeq r1, r10
    .endm

#include "vm/runtime/interpret/thumb2/arrays.inc"
#include "vm/runtime/interpret/thumb2/branches.inc"
#include "vm/runtime/interpret/thumb2/calls.inc"
#include "vm/runtime/interpret/thumb2/floats.inc"
#include "vm/runtime/interpret/thumb2/longs.inc"
#include "vm/runtime/interpret/thumb2/objects.inc"
#include "vm/runtime/interpret/thumb2/values.inc"
