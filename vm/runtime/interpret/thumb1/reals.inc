/* The handlers for doubles, and those for floats that are no steps. They call the compiler's routines. */

    .macro two_floats name, routine
rare \name
    load r0, left
    load r1, right
    bl \routine
    .endm

    .macro two_doubles name, routine
rare \name
    load_pair r0, r1, left
    load_pair r2, r3, right
    bl \routine
    .endm

    two_floats FLOAT_REM, fmodf
    rare_result

    .macro double_operation name, routine
    two_doubles DOUBLE_\name, \routine
    pair_result
    .endm

    double_operation ADD, __aeabi_dadd
    double_operation SUB, __aeabi_dsub
    double_operation MUL, __aeabi_dmul
    double_operation DIV, __aeabi_ddiv
    double_operation REM, fmod

/* Of what a routine that compares returns, only the sign is defined. */
piece finish_comparison
    operands_of FLOAT_COMPARE_LOW
    asrs r1, r0, #31
    negs r0, r0
    lsrs r0, #31
    orrs r0, r1
    rare_result

/* For a NaN, the routines for "at least" say less, and those for "at most" say greater. */
    .macro comparison name, for_floats, for_doubles
    two_floats FLOAT_COMPARE_\name, \for_floats
    bl interpret_finish_comparison
    two_doubles DOUBLE_COMPARE_\name, \for_doubles
    bl interpret_finish_comparison
    .endm

    comparison LOW, __gesf2, __gedf2
    comparison HIGH, __lesf2, __ledf2

    .macro change_sign register
    movs r2, #1
    lsls r2, #31
    eors \register, r2
    .endm

rare FLOAT_NEG
    load r0, source
    change_sign r0
    rare_result

rare DOUBLE_NEG
    load_pair r0, r1, source
    change_sign r1
    pair_result

/* `from` and `to` count slots. */
    .macro conversion name, from, to, routine
rare \name
    .if \from == 1
    load r0, source
    .else
    load_pair r0, r1, source
    .endif
    bl \routine
    .if \to == 1
    rare_result
    .else
    pair_result
    .endif
    .endm

    conversion INT_TO_FLOAT, 1, 1, __aeabi_i2f
    conversion INT_TO_DOUBLE, 1, 2, __aeabi_i2d
    conversion LONG_TO_FLOAT, 2, 1, __aeabi_l2f
    conversion LONG_TO_DOUBLE, 2, 2, __aeabi_l2d
    conversion FLOAT_TO_INT, 1, 1, number_float_to_int
    conversion FLOAT_TO_LONG, 1, 2, number_float_to_long
    conversion FLOAT_TO_DOUBLE, 1, 2, __aeabi_f2d
    conversion DOUBLE_TO_INT, 2, 1, number_double_to_int
    conversion DOUBLE_TO_LONG, 2, 2, number_double_to_long
    conversion DOUBLE_TO_FLOAT, 2, 1, __aeabi_d2f
