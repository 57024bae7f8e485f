/* Fields, allocation and casts. */

/* Leaves the offset in r3. A field of `this` needs no check. */
    .macro find_field object, load_it
    .if .Lform & OWN
    ldr \object, [r5]
    .else
    \load_it
    check_null \object
    .endif
    unsigned r3, offset, r1
    .endm

    .macro get_field name, fetch
    .macro step_\name
    find_field r0, "source object, 2"
    \fetch r0, [r0, r3]
    .if .Lform
    result value
    .else
    rare_result value
    .endif
    .endm
    .endm

    get_field GET_BYTE, ldrsb
    get_field GET_CHAR, ldrh
    get_field GET_SHORT, ldrsh
    get_field GET_WORD, ldr

    .macro put_field put
    find_field r2, "load r2, object"
    \put r0, [r2, r3]
    .endm

    .macro step_PUT_BOOLEAN
    load r0, value
    movs r1, #1
    ands r0, r1
    put_field strb
    .endm

    .macro step_PUT_WORD
    source value, 1
    put_field str
    .endm

/* A write barrier would follow the store. */
    .macro step_PUT_REFERENCE
    step_PUT_WORD
    .endm

    .macro step_GET_LONG
    find_field r0, "load r0, object"
    adds r0, r3
    ldm r0, {r0, r1}
    pair_result value
    .endm

    .macro step_PUT_LONG
    find_field r2, "load r2, object"
    adds r2, r3
    load_pair r0, r1, value
    stm r2!, {r0, r1}
    .endm

    .macro step_NULL_CHECK
    load r0, value
    check_null r0
    .endm

    .macro step_INITIALIZE
    word r1, type
    ldr r1, [r1, #CLASS_STATE]
    ldrb r1, [r1]
    cmp r1, #CLASS_IS_INITIALIZED
    aside_if ne, eq
    slowly attempt_initialize
    end_aside
    .endm

    .macro step_NEW
    pointer r3, type
    mov r1, r8
    ldr r0, [r1, #VM_HEAP_TOP]
    ldr r1, [r1, #VM_HEAP_LIMIT]
    ldrh r2, [r3, #CLASS_SIZE]
    adds r2, r0
    cmp r2, r1
    aside_if hi, ls
    slowly attempt_new
    end_aside
    mov r1, r8
    str r2, [r1, #VM_HEAP_TOP]
    str r3, [r0]
    rare_result
    .endm

    .macro step_CHECK_CAST
    source object, 1
    cmp r0, #0
    beq 1f
    pointer r3, type
    ldr r1, [r0]
    cmp r1, r3
    aside_if ne, eq
    mov r9, r0
    bl interpret_is_instance
    cmp r0, #0
    mov r0, r9
    bne 1f
    fault fault_cast
    end_aside
1:
    .endm
