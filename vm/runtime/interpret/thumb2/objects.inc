/* Arrays, strings, fields and casts. */

/* Goes to 9f unless the element exists. */
    .macro check_element array, index
    cbz \array, 9f
    ldr r1, [\array, #ARRAY_LENGTH_AT]
    cmp \index, r1
    bhs 9f
    .endm

/* The fault reads the operands from the frame, where one that was only given is not yet. */
    .macro element_fault array, index
9:  store \array, 2
    store \index, 3
    b interpret_array_fault
    .endm

handler array_fault
    fault fault_array

    .macro read_element fetch, scale, array, index, gives
    check_element \array, \index
    adds \array, #ARRAY_DATA
    \fetch r0, [\array, \index, lsl #\scale]
    finish 1, 4, \gives
    element_fault \array, \index
    .endm

    .macro load_element name, fetch, scale, gives
handler \name\gives
    load r0, 2
entry \name\()_TAKE_1\gives
    load r2, 3
    read_element \fetch, \scale, r0, r2, \gives

handler \name\()_TAKE_2\gives
    load r2, 2
    read_element \fetch, \scale, r2, r0, \gives
    .endm

    .irp gives, , _GIVE
    load_element LOAD_BYTE, ldrsb, 0, \gives
    load_element LOAD_WORD, ldr, 2, \gives
    .endr
    load_element LOAD_CHAR, ldrh, 1
    load_element LOAD_SHORT, ldrsh, 1

    .macro write_element put, scale
    load r2, 2
    load r3, 3
    check_element r2, r3
    adds r2, #ARRAY_DATA
    \put r0, [r2, r3, lsl #\scale]
    next 4
9:  b interpret_array_fault
    .endm

    .macro store_element name, put, scale
handler \name
    load r0, 1
entry \name\()_TAKE_0
    write_element \put, \scale
    .endm

    store_element STORE_BYTE, strb, 0
    store_element STORE_SHORT, strh, 1
    store_element STORE_WORD, str, 2

handler STORE_BYTE_CONST
    ldrb r0, [r4, #1]
    write_element strb, 0

    .irp gives, , _GIVE
handler ARRAY_LENGTH\gives
    load r0, 2
entry ARRAY_LENGTH_TAKE_1\gives
    cbz r0, 9f
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish 1, 3, \gives
9:  b interpret_null_fault
    .endr

handler STRING_LENGTH
    load r0, 2
    cbz r0, 9f
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish 1, 3
9:  b interpret_null_fault

handler STRING_CHAR
    load r0, 2
    load r2, 3
    cbz r0, 9f
    ldr r0, [r0, #STRING_VALUE_AT]
    ldmia r0!, {r1, r3}
    cmp r2, r3
    bhs 8f
    bic r1, #HEADER_STATE
    ldrh r1, [r1, #CLASS_SIZE]
    cmp r1, #1
    bne 1f
    ldrb r0, [r0, r2]
    finish 1, 4
1:  ldrh r0, [r0, r2, lsl #1]
    finish 1, 4
9:  b interpret_null_fault
8:  fault fault_string_index

    .macro get_field name, fetch, gives
handler \name\gives
    load r0, 4
entry \name\()_TAKE_2\gives
    cbz r0, 9f
    ldrh r1, [r4, #1]
    \fetch r0, [r0, r1]
    finish 3, 5, \gives
9:  b interpret_null_fault
    .endm

    get_field GET_BYTE, ldrsb
    get_field GET_CHAR, ldrh
    get_field GET_SHORT, ldrsh

    .irp gives, , _GIVE
    get_field GET_WORD, ldr, \gives
handler GET_WORD_OWN\gives
    ldr r0, [r5]
    ldrh r1, [r4, #1]
    ldr r0, [r0, r1]
    finish 3, 5, \gives
    .endr

handler PUT_WORD
entry PUT_REFERENCE /* A write barrier would give this a handler of its own. */
    load r0, 3
entry PUT_WORD_TAKE_1
    load r2, 4
    cbz r2, 9f
    ldrh r1, [r4, #1]
    str r0, [r2, r1]
    next 5
9:  b interpret_null_fault

handler PUT_WORD_OWN
    load r0, 3
entry PUT_WORD_OWN_TAKE_1
    ldr r2, [r5]
    ldrh r1, [r4, #1]
    str r0, [r2, r1]
    next 5

handler CHECK_CAST
    load r0, 5
entry CHECK_CAST_TAKE_1
    cbz r0, 1f
    ldr r9, [r0]
    ldr r10, [r4, #1]
    cmp r9, r10
    bne 2f
1:  next 6
2:  bic r9, #HEADER_STATE
    mov r11, r0
    look_up
    bne 3f
    cbz r3, 9f
    mov r0, r11
    next 6
3:  mov r0, r9
    mov r1, r10
    bl dispatch_is_subtype
    cbz r0, 9f
    mov r0, r11
    next 6
9:  fault fault_cast
