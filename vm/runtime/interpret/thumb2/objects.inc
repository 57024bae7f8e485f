/* Fields, allocation and casts. */

/* Leaves the offset in r1. A field of `this` needs no check. */
    .macro find_field object, load_it
    .if .Lform & OWN
    ldr \object, [r5]
    .else
    \load_it
    check_null \object
    .endif
    unsigned r1, offset
    .endm

    .macro get_field name, fetch
    .macro step_\name
    find_field r0, "source object, 2"
    \fetch r0, [r0, r1]
    result value
    .endm
    .endm

    get_field GET_BYTE, ldrsb
    get_field GET_CHAR, ldrh
    get_field GET_SHORT, ldrsh
    get_field GET_WORD, ldr

    .macro put_field name, put, narrow
    .macro step_\name
    source value, 1
    \narrow
    find_field r2, "load r2, object"
    \put r0, [r2, r1]
    .endm
    .endm

    put_field PUT_BOOLEAN, strb, "and r0, #1"
    put_field PUT_WORD, str
    put_field PUT_REFERENCE, str /* A write barrier would follow this store. */

    .macro step_GET_LONG
    find_field r0, "load r0, object"
    add r0, r1
    ldrd r0, r1, [r0]
    store_pair value
    .endm

    .macro step_PUT_LONG
    find_field r2, "load r2, object"
    add r2, r1
    load_pair r0, r1, value
    strd r0, r1, [r2]
    .endm

    .macro step_NULL_CHECK
    load r0, value
    check_null r0
    .endm

    .macro slowly attempt
    ldr r0, =\attempt
    leave_for interpret_slowly
    .endm

    .macro step_INITIALIZE
    unsigned r0, type
    ldr r0, [r0, #CLASS_STATE]
    ldrb r0, [r0]
    cmp r0, #CLASS_IS_INITIALIZED
    aside_if ne
    slowly attempt_initialize
    end_aside
    .endm

    .macro step_NEW
    unsigned r3, type
    ldrd r0, r1, [r8, #VM_HEAP_TOP]
    ldrh r2, [r3, #CLASS_SIZE]
    add r2, r0
    cmp r2, r1
    aside_if hi
    slowly attempt_new
    end_aside
    str r2, [r8, #VM_HEAP_TOP]
    str r3, [r0]
    result
    .endm

    .macro step_CHECK_CAST
    source object, 1
    cbz r0, 1f
    ldr r9, [r0]
    unsigned r10, type
    cmp r9, r10
    aside_if ne
    bic r9, #HEADER_STATE
    mov r11, r0
    look_up
    bne 3f
2:  cbz r3, 9f
4:  mov r0, r11
    .if .Lis_last
    next
    .else
    b 1f
    .endif
3:  look_up 1
    beq 2b
    mov r0, r9
    mov r1, r10
    bl dispatch_is_subtype
    cmp r0, #0
    bne 4b
9:  fault fault_cast
    end_aside
1:
    .endm
