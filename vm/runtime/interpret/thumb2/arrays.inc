/* Arrays and strings. */

    .if ARRAY_LENGTH_AT != 4 || ARRAY_DATA != 8
    .error "one load must take an array's header and length, and end at its first element"
    .endif

/* Moves `array` on to its first element, and leaves its header in r1. */
    .macro check_element array, index, length, failure
    check_null \array
    ldmia \array!, {r1, \length}
    cmp \index, \length
    aside_if hs
    leave_for interpret_\failure
    end_aside
    .endm

    .macro load_element name, fetch, scale
    .macro step_\name
    .if (.Lform & TAKE_MASK) == TAKE_2
    load r2, array
    check_element r2, r0, r3, given_index_fault
    \fetch r0, [r2, r0, lsl #\scale]
    .else
    source array, 1
    load r2, index
    check_element r0, r2, r3, given_array_fault
    \fetch r0, [r0, r2, lsl #\scale]
    .endif
    result value
    .endm
    .endm

    load_element LOAD_BYTE, ldrsb, 0
    load_element LOAD_CHAR, ldrh, 1
    load_element LOAD_SHORT, ldrsh, 1
    load_element LOAD_WORD, ldr, 2

    .macro store_element name, put, scale, fetch
    .macro step_\name
    \fetch
    load r2, array
    load r3, index
    check_element r2, r3, r12, array_fault
    \put r0, [r2, r3, lsl #\scale]
    .endm
    .endm

    store_element STORE_BYTE, strb, 0, "source value, 0"
    store_element STORE_SHORT, strh, 1, "source value, 0"
    store_element STORE_WORD, str, 2, "source value, 0"
    store_element STORE_BYTE_CONST, strb, 0, "unsigned r0, value"

    .macro step_ARRAY_LENGTH
    source array, 1
    check_null r0
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    result
    .endm

    .macro step_STRING_LENGTH
    source source, 1
    check_null r0
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    result
    .endm

    .macro step_STRING_CHAR
    load r0, string
    load r2, index
    check_null r0
    ldr r0, [r0, #STRING_VALUE_AT]
    ldmia r0!, {r1, r3}
    cmp r2, r3
    aside_if hs
    fault fault_string_index
    end_aside
    bic r1, #HEADER_STATE
    ldrh r1, [r1, #CLASS_SIZE]
    cmp r1, #1
    aside_if ne
    ldrh r0, [r0, r2, lsl #1]
    b 1f
    end_aside
    ldrb r0, [r0, r2]
1:  result
    .endm
