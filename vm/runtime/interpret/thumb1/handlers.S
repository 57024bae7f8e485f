/*
 * The whole interpreter, for Thumb-1. GCC makes no tail calls there, and cannot spare five registers, so no
 * handler is in C. The portable ones stay the definition of what each does.
 *
 * As on Thumb-2, r4 is the instruction, r5 the frame, r6 the table, r7 the call records and r8 `vm`. The rest,
 * with lr, hold nothing from one handler to the next, but for a result in r0 (vm/front/translate/chains.c).
 *
 * Only `bl` reaches another section for certain, so it serves as a jump too. No load may be unaligned, so a wide
 * operand is read byte by byte, which the variants avoid. Rare handlers share their ends, to save flash.
 */
#include "vm/runtime/interpret/pieces.inc"

/* A way into the present handler. It may have further ones, for other instructions or variants. */
    .macro entry name
    label \name
    .endm

/* These fetch an operand itself, or as many of its bytes as a variant needs. Wide ones take a spare register. */
    .macro low_byte to, operand
    locate \operand
    ldrb \to, [r4, #.Lat]
    .endm

    .macro append to, spare, at
    lsls \to, #8
    ldrb \spare, [r4, #\at]
    adds \to, \spare
    .endm

    .macro low_half to, operand, spare=r2
    locate \operand
    ldrb \to, [r4, #.Lat + 1]
    append \to, \spare, .Lat
    .endm

    .macro unsigned to, operand, spare=r2
    locate \operand
    ldrb \to, [r4, #.Lat + .Lbytes - 1]
    .irp byte, 2, 1, 0
    .if \byte < .Lbytes - 1
    append \to, \spare, .Lat+\byte
    .endif
    .endr
    .endm

    .macro signed to, operand, spare=r2
    unsigned \to, \operand, \spare
    .if .Lbytes == 1
    sxtb \to, \to
    .elseif .Lbytes == 2
    sxth \to, \to
    .endif
    .endm

/* A shorter and slower way to fetch a word, to r1. It spoils r2 and r3. */
    .macro word to, operand
    .ifnc \to, r1
    .error "a word goes to r1"
    .endif
    locate \operand
    .if .Lat < 8
    adds r3, r4, #.Lat
    .else
    movs r3, #.Lat
    adds r3, r4
    .endif
    bl interpret_word
    .endm

/* The word at r3, which stays. */
piece word
    ldrb r1, [r3, #3]
    .irp byte, 2, 1, 0
    lsls r1, #8
    ldrb r2, [r3, #\byte]
    adds r1, r2
    .endr
    bx lr

/* These reach the slot that an operand names. */
    .macro load to, operand
    low_byte \to, \operand
    lsls \to, #2
    ldr \to, [r5, \to]
    .endm

    .macro store from, operand
    low_byte r1, \operand
    lsls r1, #2
    str \from, [r5, r1]
    .endm

    .macro find_slot to, operand
    low_byte \to, \operand
    lsls \to, #2
    adds \to, r5
    .endm

    .macro load_pair low, high, operand
    find_slot \low, \operand
    ldm \low, {\low, \high}
    .endm

    .macro dispatch
    ldrb r1, [r4]
    lsls r1, #2
    ldr r1, [r6, r1]
    bx r1
    .endm

    .macro next
    locate end
    adds r4, #.Lat
    dispatch
    .endm

/* Ends a handler whose result is in r0. `gives` is _GIVE or empty. */
    .macro finish operand, gives
    .ifb \gives
    store r0, \operand
    .endif
    next
    .endm

/* The shared ends: for a result in r0, and in r0 and r1. Each serves instructions that are laid out alike. */
    .macro shared_end kind, operand
    locate \operand
    .set .Lresult, .Lat
    locate end
    .altmacro
    go_to_end \kind, %.Lresult, %.Lat
    .noaltmacro
    .endm

    .macro go_to_end kind, at, length
    bl interpret_finish_\kind\()_\at\()_of_\length
    .endm

    .macro finish_rare operand=result
    shared_end slot, \operand
    .endm

    .macro finish_pair operand=result
    shared_end pair, \operand
    .endm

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

    .macro class_of to, object
    ldr \to, [\object]
    lsrs \to, #HEADER_STATE_BITS
    lsls \to, #HEADER_STATE_BITS
    .endm

    .macro slowly attempt
    ldr r0, =\attempt
    bl interpret_slowly
    .endm

    .macro fault attempt
    ldr r0, =\attempt
    bl interpret_fault
    .endm

    .macro store_registers spare
    mov \spare, r8
    adds \spare, #VM_IP
    stm \spare!, {r4, r5, r7}
    .endm

/* For the class in r0 and the question in r3: goes to `miss`, or leaves the dispatch cache's entry in r1. */
    .macro look_up miss
    movs r2, r0
    eors r2, r3
    lsrs r2, #4
    mov r1, r8
    ldr r1, [r1, #VM_DISPATCH_MASK]
    ands r2, r1
    movs r1, #DISPATCH_ENTRY_SIZE
    muls r2, r1
    mov r1, r8
    ldr r1, [r1, #VM_DISPATCH_CACHE]
    adds r1, r2
    ldr r2, [r1]
    cmp r2, r0
    bne \miss
    ldr r2, [r1, #DISPATCH_QUESTION]
    cmp r2, r3
    bne \miss
    .endm

#include "vm/runtime/interpret/thumb1/arrays.inc"
#include "vm/runtime/interpret/thumb1/branches.inc"
#include "vm/runtime/interpret/thumb1/calls.inc"
#include "vm/runtime/interpret/thumb1/floats.inc"
#include "vm/runtime/interpret/thumb1/longs.inc"
#include "vm/runtime/interpret/thumb1/loop.inc"
#include "vm/runtime/interpret/thumb1/objects.inc"
#include "vm/runtime/interpret/thumb1/values.inc"
