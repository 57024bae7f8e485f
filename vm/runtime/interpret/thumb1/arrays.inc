/* Arrays and strings. */

    .macro check_element array, index, failure
    check_null \array
    ldr r1, [\array, #ARRAY_LENGTH_AT]
    cmp \index, r1
    aside_if hs, lo
    leave_for interpret_\failure
    end_aside
    .endm

/* Leaves the element's address as the sum of the two. */
    .macro find_element array, index, scale, failure
    check_element \array, \index, \failure
    adds \array, #ARRAY_DATA
    .if \scale
    lsls \index, #\scale
    .endif
    .endm

    .macro find_named_element scale
    load r2, array
    load r3, index
    find_element r2, r3, \scale, array_fault
    .endm

    .macro load_element name, fetch, scale
    .macro step_\name
    .if (.Lform & TAKE_MASK) == TAKE_2
    load r2, array
    find_element r2, r0, \scale, given_index_fault
    .else
    source array, 1
    load r2, index
    find_element r0, r2, \scale, given_array_fault
    .endif
    \fetch r0, [r0, r2]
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
    find_named_element \scale
    \put r0, [r2, r3]
    .endm
    .endm

    store_element STORE_BYTE, strb, 0, "source value, 0"
    store_element STORE_SHORT, strh, 1, "source value, 0"
    store_element STORE_WORD, str, 2, "source value, 0"
    store_element STORE_BYTE_CONST, strb, 0, "byte r0, value"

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
    rare_result
    .endm

    .macro step_STRING_CHAR
    load r0, string
    load r2, index
    check_null r0
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r1, [r0, #ARRAY_LENGTH_AT]
    cmp r2, r1
    aside_if hs, lo
    fault fault_string_index
    end_aside
    class_of r1, r0
    ldrh r1, [r1, #CLASS_SIZE]
    adds r0, r2
    cmp r1, #1
    aside_if ne, eq
    adds r0, r2
    ldrh r0, [r0, #ARRAY_DATA]
    b 1f
    end_aside
    ldrb r0, [r0, #ARRAY_DATA]
1:  rare_result
    .endm
