/* How handlers in assembly are declared, for either instruction set. The includer defines `entry`. */
#include "vm/model/code/layouts.inc"
#include "vm/model/code/offsets.h"

    .syntax unified
    .thumb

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

/* Until the next of these, operands go by this instruction's names, and `end` is its length. */
    .macro operands_of name
    .purgem locate
    .macro locate operand
    .set .Lat, .L\name\().\operand
    .ifnc \operand, end
    .set .Lbytes, .Lsize.\name\().\operand
    .endif
    .endm
    .endm

    .macro handler name, variant
    section \name\variant
    entry \name\variant
    operands_of \name
    .endm
