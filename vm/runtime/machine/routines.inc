/* How both instruction sets begin the routines of routines.h. Each defines `attempt` for itself. */
#include "vm/model/code/layouts.inc"
#include "vm/model/code/offsets.h"

    .syntax unified
    .thumb

    .macro label name
    .globl compiled_\name
    .type compiled_\name, %function
compiled_\name:
    .endm

    .macro routine name
    .section .text.compiled_\name, "ax"
    .balign 2
    label \name
    .endm

    .macro trap name, function
    routine \name
    attempt \function
    .endm
