/*
 * The whole interpreter, for Thumb-1. GCC makes no tail calls there, and cannot spare five registers, so no
 * handler is in C.
 */
#include "vm/model/code/assembly.h"
#include "vm/runtime/interpret/thumb1/steps.inc"

#define PLAIN(name) single name, , 0;
#define VARIANT(name, suffix, form) single name, _##suffix, (form);

/* A write barrier would give PUT_REFERENCE handlers of its own. */
    single PUT_WORD, , 0
    .set .Lentry.PUT_REFERENCE.0, .Lentry.PUT_WORD.0

    ASSEMBLY_HANDLERS(PLAIN)
    THUMB_1_VARIANTS(VARIANT)

#include "vm/runtime/interpret/thumb1/loop.inc"
#include "vm/runtime/interpret/thumb1/rare.inc"
#include "vm/runtime/interpret/thumb1/reals.inc"
#include "vm/runtime/interpret/thumb1/shared.inc"
