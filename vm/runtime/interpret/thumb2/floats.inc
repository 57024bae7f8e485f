/* Arithmetic on floats, in the FPU or by the compiler's routines. */

    .macro float_operation name, instruction, routine
    .macro step_FLOAT_\name
    load r0, left
    load r1, right
#if defined(__ARM_FP)
    vmov s0, s1, r0, r1
    \instruction\().f32 s0, s0, s1
    vmov r0, s0
#else
    bl \routine
#endif
    result
    .endm
    .endm

    float_operation ADD, vadd, __aeabi_fadd
    float_operation SUB, vsub, __aeabi_fsub
    float_operation MUL, vmul, __aeabi_fmul
    float_operation DIV, vdiv, __aeabi_fdiv
