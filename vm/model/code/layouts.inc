/*
 * Operands by name for assembly, derived from instructions.h: .LADD.left is an offset, .Lsize.ADD.left its
 * bytes, and .LADD.end the instruction's length.
 */
#include "vm/model/code/instructions.h"

    .macro lay_out instruction, at, operand, kind, rest:vararg
    .ifb \operand
    .set .L\instruction\().end, \at
    .else
    .set .L\instruction\().\operand, \at
    .set .Lsize.\instruction\().\operand, .Lsize.\kind
    lay_out \instruction, (\at+.Lsize.\kind), \rest
    .endif
    .endm

    .macro size_kind kind, size
    .set .Lsize.\kind, \size
    .endm

#define SIZE_KIND(kind, letter, size) size_kind kind, size;
#define OPERAND(kind, name) , name, kind
#define LAY_OUT(name, shape, traits) lay_out name, 1 SHAPE_##shape;

    OPERAND_KINDS(SIZE_KIND)
    INSTRUCTIONS(LAY_OUT)
