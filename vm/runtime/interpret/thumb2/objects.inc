/* Arrays, strings, fields and casts. */

    .if ARRAY_LENGTH_AT != 4 || ARRAY_DATA != 8
    .error "one load must take an array's header and length, and end at its first element"
    .endif

/* Moves `array` on to its first element. Goes to 9f if it is null, and to 8f if the index is out of bounds. */
    .macro check_element array, index, length
    cbz \array, 9f
    ldmia \array!, {r1, \length}
    cmp \index, \length
    bhs 8f
    .endm

/* The fault reads the operands from the frame, where one that was only given is not yet. */
    .macro element_fault array, index
8:  subs \array, #ARRAY_DATA
9:  store \array, array
    store \index, index
    b interpret_array_fault
    .endm

piece array_fault
    fault fault_array

    .macro read_element fetch, scale, array, index, gives
    check_element \array, \index, r3
    \fetch r0, [\array, \index, lsl #\scale]
    finish value, \gives
    element_fault \array, \index
    .endm

    .macro load_element name, fetch, scale, gives
handler \name, \gives
    load r0, array
entry \name\()_TAKE_1\gives
    load r2, index
    read_element \fetch, \scale, r0, r2, \gives

handler \name, _TAKE_2\gives
    load r2, array
    read_element \fetch, \scale, r2, r0, \gives
    .endm

    .irp gives, , _GIVE
    load_element LOAD_BYTE, ldrsb, 0, \gives
    load_element LOAD_WORD, ldr, 2, \gives
    .endr
    load_element LOAD_CHAR, ldrh, 1
    load_element LOAD_SHORT, ldrsh, 1

    .macro write_element put, scale
    load r2, array
    load r3, index
    check_element r2, r3, r12
    \put r0, [r2, r3, lsl #\scale]
    next
8:
9:  b interpret_array_fault
    .endm

    .macro store_element name, put, scale
handler \name
    load r0, value
entry \name\()_TAKE_0
    write_element \put, \scale
    .endm

    store_element STORE_BYTE, strb, 0
    store_element STORE_SHORT, strh, 1
    store_element STORE_WORD, str, 2

handler STORE_BYTE_CONST
    unsigned r0, value
    write_element strb, 0

    .irp gives, , _GIVE
handler ARRAY_LENGTH, \gives
    load r0, array
entry ARRAY_LENGTH_TAKE_1\gives
    cbz r0, 9f
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish result, \gives
9:  b interpret_null_fault
    .endr

handler STRING_LENGTH
    load r0, source
    cbz r0, 9f
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish result
9:  b interpret_null_fault

handler STRING_CHAR
    load r0, string
    load r2, index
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
    finish result
1:  ldrh r0, [r0, r2, lsl #1]
    finish result
9:  b interpret_null_fault
8:  fault fault_string_index

    .macro get_field name, fetch, gives
handler \name, \gives
    load r0, object
entry \name\()_TAKE_2\gives
    cbz r0, 9f
    unsigned r1, offset
    \fetch r0, [r0, r1]
    finish value, \gives
9:  b interpret_null_fault
    .endm

    get_field GET_BYTE, ldrsb
    get_field GET_CHAR, ldrh
    get_field GET_SHORT, ldrsh

    .irp gives, , _GIVE
    get_field GET_WORD, ldr, \gives
handler GET_WORD, _OWN\gives
    ldr r0, [r5]
    unsigned r1, offset
    ldr r0, [r0, r1]
    finish value, \gives
    .endr

handler PUT_WORD
entry PUT_REFERENCE /* A write barrier would give this a handler of its own. */
    load r0, value
entry PUT_WORD_TAKE_1
    load r2, object
    cbz r2, 9f
    unsigned r1, offset
    str r0, [r2, r1]
    next
9:  b interpret_null_fault

handler PUT_WORD, _OWN
    load r0, value
entry PUT_WORD_OWN_TAKE_1
    ldr r2, [r5]
    unsigned r1, offset
    str r0, [r2, r1]
    next

handler CHECK_CAST
    load r0, object
entry CHECK_CAST_TAKE_1
    cbz r0, 1f
    ldr r9, [r0]
    unsigned r10, type
    cmp r9, r10
    bne 2f
1:  next
2:  bic r9, #HEADER_STATE
    mov r11, r0
    look_up
    bne 3f
4:  cbz r3, 9f
    mov r0, r11
    next
3:  look_up again
    beq 4b
    mov r0, r9
    mov r1, r10
    bl dispatch_is_subtype
    cbz r0, 9f
    mov r0, r11
    next
9:  fault fault_cast
