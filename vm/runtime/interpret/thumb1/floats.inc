/* Arithmetic on floats, by the compiler's routines. */

    .macro float_operation name, routine
    .macro step_FLOAT_\name
    load r0, left
    load r1, right
    bl \routine
    rare_result
    .endm
    .endm

    float_operation ADD, __aeabi_fadd
    float_operation SUB, __aeabi_fsub
    float_operation MUL, __aeabi_fmul
    float_operation DIV, __aeabi_fdiv
