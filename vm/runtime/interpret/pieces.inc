/*
 * How handlers in assembly are put together, for either instruction set. The includer defines `entry` and `next`.
 *
 * A step is a macro that does one instruction, in whatever form, and then runs on. A handler is one step, or for a
 * sealed image several (linker/link/fusion.h). Those leave r4 at their first instruction for as long as they can.
 */
#include "vm/model/code/layouts.inc"
#include "vm/model/code/offsets.h"
#include "vm/model/code/variant_lists.h"

    .syntax unified
    .thumb

#define SET_FORM(name, value) .set name, value;
    VARIANT_FORMS(SET_FORM)

/* How far past r4 the present instruction lies. */
    .set .Lbase, 0

    .macro label name
    .globl interpret_\name
    .type interpret_\name, %function
interpret_\name:
    .endm

    .macro section name
    .section .text.interpret_\name, "ax"
    .balign 2
    .endm

/* Starts a section, so that a sealed image has only the code that it uses. */
    .macro piece name
    section \name
    label \name
    .endm

    .macro locate operand
    .endm

    .macro share place
    .endm

/* Until the next of these, operands go by this instruction's names, and `end` is where it ends. */
    .macro operands_of name
    .purgem locate
    .macro locate operand
    .set .Lat, .Lbase + .L\name\().\operand
    .ifnc \operand, end
    .set .Lbytes, .Lsize.\name\().\operand
    .endif
    .endm
    .endm

/* Starts a handler that is written out, and not made of steps. */
    .macro handler name, variant
    section \name\variant
    entry \name\variant
    .set .Lbase, 0
    .set .Lform, 0
    .set .Lis_last, 1
    operands_of \name
    .endm

/* Moves r4 to the present instruction, as all that leaves a handler must. */
    .macro catch_up
    .if .Lbase
    adds r4, #.Lbase
    .endif
    .endm

/* For a step that always leaves its handler. */
    .macro ends_handler
    .set .Lgoes_on, 0
    .endm

/* Starts the handler of a sequence, whose steps each `run` in turn. */
    .macro sequence name
    handler \name
    .purgem share
    .macro share place
    .endm
    .endm

    .macro run name, form, is_last
    operands_of \name
    .set .Lform, \form
    .set .Lis_last, \is_last
    .set .Lgoes_on, 1
    step_\name
    .if .Lgoes_on && \is_last
    next
    .endif
    locate end
    .set .Lbase, .Lat
    .endm

/* The handler of one instruction or variant, unless another has an entry for it. A variant that takes its first
 * source is mostly such an entry, past the load of that source, where the step says `share`. */
    .macro single name, suffix, form
    .ifndef .Lhas.\name\suffix
    handler \name, \suffix
    .purgem share
    .macro share place
    .if .Lform == 0
    shared_entry \name, _TAKE_\place
    .elseif .Lform == GIVE
    shared_entry \name, _TAKE_\place, _GIVE
    .elseif .Lform == OWN
    shared_entry \name, _OWN_TAKE_\place
    .endif
    .endm
    run \name, \form, 1
    .endif
    .endm

    .macro shared_entry name, takes, gives
    .set .Lhas.\name\takes\gives, 1
    entry \name\takes\gives
    .endm
