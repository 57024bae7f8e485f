/* Arrays and strings. */

/* Goes to 9f if the array is null or the index is out of bounds. */
    .macro check_element array, index
    cmp \array, #0
    beq 9f
    ldr r1, [\array, #ARRAY_LENGTH_AT]
    cmp \index, r1
    bhs 9f
    .endm

/* Leaves the element's address as the sum of the two. */
    .macro find_element array, index, scale
    check_element \array, \index
    adds \array, #ARRAY_DATA
    .if \scale
    lsls \index, #\scale
    .endif
    .endm

/* The fault reads the operands from the frame, where one that was only given is not yet. */
piece given_index_fault
    operands_of LOAD_WORD
    store r0, index
    fault fault_array

piece given_array_fault
    store r0, array
label array_fault
    fault fault_array

    .macro load_element name, fetch, scale, gives
handler \name, \gives
    load r0, array
entry \name\()_TAKE_1\gives
    load r2, index
    find_element r0, r2, \scale
    \fetch r0, [r0, r2]
    finish value, \gives
9:  bl interpret_given_array_fault

handler \name, _TAKE_2\gives
    load r2, array
    find_element r2, r0, \scale
    \fetch r0, [r2, r0]
    finish value, \gives
9:  bl interpret_given_index_fault
    .endm

    .irp gives, , _GIVE
    load_element LOAD_BYTE, ldrsb, 0, \gives
    load_element LOAD_WORD, ldr, 2, \gives
    .endr
    load_element LOAD_CHAR, ldrh, 1
    load_element LOAD_SHORT, ldrsh, 1

    .macro find_named_element scale
    load r2, array
    load r3, index
    find_element r2, r3, \scale
    .endm

    .macro end_store
    next
9:  bl interpret_array_fault
    .endm

    .macro store_element name, put, scale, fetch=load
handler \name
    \fetch r0, value
entry \name\()_TAKE_0
    find_named_element \scale
    \put r0, [r2, r3]
    end_store
    .endm

    store_element STORE_BYTE, strb, 0
    store_element STORE_SHORT, strh, 1
    store_element STORE_WORD, str, 2
    store_element STORE_BYTE_CONST, strb, 0, low_byte

handler LOAD_LONG
    find_named_element 3
    adds r0, r2, r3
    ldm r0, {r0, r1}
    finish_pair value
9:  bl interpret_array_fault

handler STORE_LONG
    find_named_element 3
    adds r2, r3
    load_pair r0, r1, value
    stm r2!, {r0, r1}
    end_store

handler STORE_BYTE_OR_BOOLEAN
    load r2, array
    load r3, index
    check_element r2, r3
    adds r3, r2
    class_of r2, r2
    ldr r2, [r2, #CLASS_ELEMENT]
    adds r2, #CLASS_KIND
    ldrb r2, [r2]
    load r0, value
    cmp r2, #'Z'
    bne 1f
    movs r1, #1
    ands r0, r1
1:  strb r0, [r3, #ARRAY_DATA]
    end_store

/* An array of Object, which alone has no superclass, takes anything. */
handler STORE_REFERENCE
    load r2, array
    load r3, index
    check_element r2, r3
    lsls r3, #2
    adds r1, r2, r3
    load r0, value
    cmp r0, #0
    beq 1f
    class_of r3, r2
    ldr r3, [r3, #CLASS_ELEMENT]
    ldr r2, [r3, #CLASS_SUPER]
    cmp r2, #0
    beq 1f
    ldr r2, [r0]
    cmp r2, r3
    bne 2f
1:  str r0, [r1, #ARRAY_DATA] /* A write barrier would go here. */
    end_store
2:  mov r9, r0
    mov r10, r1
    bl interpret_is_instance
    cmp r0, #0
    mov r0, r9
    mov r1, r10
    bne 1b
    fault fault_array_store

    .irp gives, , _GIVE
handler ARRAY_LENGTH, \gives
    load r0, array
entry ARRAY_LENGTH_TAKE_1\gives
    cmp r0, #0
    beq 9f
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish result, \gives
9:  bl interpret_null_fault
    .endr

handler STRING_LENGTH
    load r0, source
    cmp r0, #0
    beq 9f
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r0, [r0, #ARRAY_LENGTH_AT]
    finish_rare
9:  bl interpret_null_fault

handler STRING_CHAR
    load r0, string
    load r2, index
    cmp r0, #0
    beq 9f
    ldr r0, [r0, #STRING_VALUE_AT]
    ldr r1, [r0, #ARRAY_LENGTH_AT]
    cmp r2, r1
    bhs 8f
    class_of r1, r0
    ldrh r1, [r1, #CLASS_SIZE]
    adds r0, r2
    cmp r1, #1
    bne 1f
    ldrb r0, [r0, #ARRAY_DATA]
    finish_rare
1:  adds r0, r2
    ldrh r0, [r0, #ARRAY_DATA]
    finish_rare
9:  bl interpret_null_fault
8:  fault fault_string_index
