/*
 * How handlers in assembly are put together, for either instruction set. The includer defines `section`, `entry`
 * and `next`, `load` and `store`, and how far a load reaches, as .Lfurthest_operand.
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

/* Here, or at another label. */
    .macro label name, place=.
    .globl interpret_\name
    .type interpret_\name, %function
    .thumb_set interpret_\name, \place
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
    .set .Lis_single, 0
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
    .if .Lbase + .L\name\().end > .Lfurthest_operand
    arrive
    .endif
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

/* The handler of one instruction or variant. A variant that takes its first source is mostly a second entry to the
 * one that does not, past the load of that source, where the step says `share`. */
    .macro single name, suffix, form
    .set .Lform, \form
    with_form single_of_form, \name, .Lform, \suffix
    .endm

    .macro single_of_form name, form, suffix
    .ifdef .Lentry.\name\().\form
    entry \name\suffix, .Lentry.\name\().\form
    .else
    handler \name, \suffix
    .purgem share
    .macro share place
    .set .Ltaking, .Lform | TAKE_\place
    with_form mark_entry, \name, .Ltaking
    .endm
    .set .Lis_single, 1
    mark_entry \name, \form
    run \name, \form, 1
    .endif
    .endm

    .macro mark_entry name, form, unused
.Lentry.\name\().\form:
    .endm

/* Passes on a symbol's value, as digits that can be part of a name. */
    .macro with_form macro, name, symbol, suffix
    .altmacro
    with_digits \macro, \name, %\symbol, \suffix
    .endm

    .macro with_digits macro, name, digits, suffix
    .noaltmacro
    \macro \name, \digits, \suffix
    .endm

/* Brings a source to r0, unless this form takes it from there. `place` is its place in the format. */
    .macro source operand, place
    .if (.Lform & TAKE_MASK) != TAKE_\place
    load r0, \operand
    share \place
    .endif
    .endm

/* For a result in r0. */
    .macro result operand=result
    .if !(.Lform & GIVE)
    store r0, \operand
    .endif
    .endm

/* What runs from an `aside_if` to this lies out of the way, and must not run on. */
    .macro end_aside
    .subsection 0
91:
    .endm

/* For what must see r4 at its own instruction. */
    .macro arrive
    catch_up
    .set .Lbase, 0
    .endm
