/*
 * The common instructions, for Thumb-1. The portable handlers stay the definition of what each does.
 *
 * As on Thumb-2, r4 is the instruction, r5 the frame, r6 the table, r7 the call records and r8 `vm`. The rest,
 * with lr, hold nothing from one step to the next, but for a result in r0 (vm/front/translate/chains.c).
 *
 * Only `bl` reaches another section for certain, so it serves as a jump too. No load may be unaligned, so a wide
 * operand is read byte by byte, as far as the form needs.
 */
#include "vm/runtime/interpret/pieces.inc"

    .set .Lfurthest_operand, 32

/* A board may have these in RAM (linker/scripts/firmware.ld). */
    .macro section name
    .section .handler_text.interpret_\name, "ax"
    .balign 2
    .endm

    .macro entry name, place=.
    label \name, \place
    .endm

/* These fetch an operand itself. A wide one takes a spare register. */
    .macro low_bytes to, operand, count, spare
    locate \operand
    ldrb \to, [r4, #.Lat + \count - 1]
    .irp byte, 2, 1, 0
    .if \byte < \count - 1
    lsls \to, #8
    ldrb \spare, [r4, #.Lat + \byte]
    adds \to, \spare
    .endif
    .endr
    .endm

    .macro byte to, operand
    low_bytes \to, \operand, 1
    .endm

    .macro pointer to, operand, spare=r2
    low_bytes \to, \operand, 4, \spare
    .endm

    .macro unsigned to, operand, spare=r2
    locate \operand
    .if .Lform & SMALL || .Lbytes == 1
    byte \to, \operand
    .elseif .Lform & HALF || .Lbytes == 2
    low_bytes \to, \operand, 2, \spare
    .else
    pointer \to, \operand, \spare
    .endif
    .endm

    .macro signed to, operand
    unsigned \to, \operand
    .if .Lbytes == 1
    sxtb \to, \to
    .elseif .Lbytes == 2 && !(.Lform & (SMALL | HALF))
    sxth \to, \to
    .endif
    .endm

/* Fetches a word to r1, and spoils r2 and r3. A plain instruction's own handler does so in less flash. */
    .macro word to, operand
    .ifnc \to, r1
    .error "a word goes to r1"
    .endif
    locate \operand
    .if .Lform || !.Lis_single
    unsigned r1, \operand
    .elseif .Lat < 8
    adds r3, r4, #.Lat
    bl interpret_word
    .else
    movs r3, #.Lat
    adds r3, r4
    bl interpret_word
    .endif
    .endm

/* These reach the slot that an operand names. */
    .macro load to, operand
    byte \to, \operand
    lsls \to, #2
    ldr \to, [r5, \to]
    .endm

    .macro store from, operand
    byte r1, \operand
    lsls r1, #2
    str \from, [r5, r1]
    .endm

    .macro find_slot to, operand
    byte \to, \operand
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

    .macro store_pair operand
    find_slot r2, \operand
    stm r2!, {r0, r1}
    .endm

/* For a result in r0, and one in r0 and r1. The handlers of rarer instructions share their ends. */
    .macro rare_result operand=result
    .if .Lis_single && !(.Lform & GIVE)
    shared_end slot, \operand
    .else
    result \operand
    .endif
    .endm

    .macro pair_result operand=result
    .if .Lis_single
    shared_end pair, \operand
    .else
    store_pair \operand
    .endif
    .endm

    .macro shared_end kind, operand
    locate \operand
    .set .Lresult, .Lat
    locate end
    .altmacro
    go_to_end \kind, %.Lresult, %.Lat
    .noaltmacro
    ends_handler
    .endm

    .macro go_to_end kind, at, length
    bl interpret_finish_\kind\()_\at\()_of_\length
    .endm

/* A branch reaches only so far as past the last step. In an earlier one, the usual way jumps over the other. */
    .macro aside_if condition, otherwise
    .if .Lis_last
    b\condition 90f
    .subsection 1
90:
    .else
    b\otherwise 91f
    .endif
    .endm

    .macro leave_for target
    catch_up
    bl \target
    .endm

    .macro slowly attempt
    ldr r0, =\attempt
    leave_for interpret_slowly
    .endm

    .macro fault attempt
    ldr r0, =\attempt
    leave_for interpret_fault
    .endm

    .macro check_null register
    cmp \register, #0
    aside_if eq, ne
    leave_for interpret_null_fault
    end_aside
    .endm

    .macro class_of to, object
    ldr \to, [\object]
    lsrs \to, #HEADER_STATE_BITS
    lsls \to, #HEADER_STATE_BITS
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
#include "vm/runtime/interpret/thumb1/objects.inc"
#include "vm/runtime/interpret/thumb1/values.inc"
