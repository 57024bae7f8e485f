/* Multiplying 64-bit integers in Thumb-1, in three fifths of libgcc's instructions. */
#if __ARM_ARCH == 6

    .syntax unified
    .thumb

    .section .text.__aeabi_lmul, "ax"
    .globl __aeabi_lmul, __muldi3
    .type __aeabi_lmul, %function
    .thumb_set __muldi3, __aeabi_lmul
__aeabi_lmul:
    /* The high words count only for the high word of the product. */
    muls r1, r2
    muls r3, r0
    adds r1, r3
    mov r12, r1

    /* The low words, by their halves. */
    push {r4, lr}
    lsrs r1, r0, #16
    lsrs r3, r2, #16
    uxth r0, r0
    uxth r2, r2
    movs r4, r0
    muls r4, r3
    muls r3, r1
    muls r1, r2
    muls r0, r2
    add r3, r12
    lsls r2, r4, #16
    lsrs r4, #16
    adds r0, r2
    adcs r3, r4
    lsls r2, r1, #16
    lsrs r1, #16
    adds r0, r2
    adcs r1, r3
    pop {r4, pc}
    .size __aeabi_lmul, . - __aeabi_lmul

#endif
