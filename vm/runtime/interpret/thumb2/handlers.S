/* The handlers that vm/model/code/assembly.h and variant_lists.h list for Thumb-2, and what they share. */
#include "vm/model/code/assembly.h"
#include "vm/runtime/interpret/thumb2/steps.inc"

#define PLAIN(name) single name, , 0;
#define VARIANT(name, suffix, form) single name, _##suffix, (form);

    ASSEMBLY_HANDLERS(PLAIN)
    THUMB_2_VARIANTS(VARIANT)

/* After a jump by the distance in r1. Only a backward one polls. */
piece jump_signalled
    cmp r1, #0
    ble 1f
    dispatch
1:  b interpret_poll_or_watch

/* The fault reads the operands from the frame, where one that was only given is not yet. */
    .set .Lbase, 0
    operands_of LOAD_WORD

piece given_index_fault
    store r0, index
    b interpret_array_fault

/* The array in r0 has moved on to its first element. */
piece given_array_fault
    subs r0, #ARRAY_DATA
    store r0, array
label array_fault
    fault fault_array
