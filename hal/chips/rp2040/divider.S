/*
 * Division by the RP2040's hardware, under the names that the compiler and the interpreter call. Each leaves the
 * quotient in r0 and the remainder in r1. There is one divider for a core, and an interrupt handler may use it too,
 * so interrupts wait for the dozen cycles that it is in use.
 */
#define SIO_BASE 0xD0000000
#define DIV_UDIVIDEND 0x60
#define DIV_UDIVISOR 0x64
#define DIV_SDIVIDEND 0x68
#define DIV_SDIVISOR 0x6C
#define DIV_QUOTIENT 0x70
#define DIV_REMAINDER 0x74

    .syntax unified
    .thumb

/* libgcc has the three names in one object, so none may be left for it to supply. */
    .macro division name, second, third, dividend, divisor
    .section .text.\name, "ax"
    .globl \name, \second, \third
    .type \name, %function
    .thumb_set \second, \name
    .thumb_set \third, \name
\name:
    ldr r2, =SIO_BASE
    mrs r3, primask
    cpsid i
    str r0, [r2, #\dividend]
    str r1, [r2, #\divisor]
    /* The results take eight cycles, and a branch takes two. */
    .rept 4
    b . + 2
    .endr
    /* Reading the quotient marks the divider as free, so it comes last. */
    ldr r1, [r2, #DIV_REMAINDER]
    ldr r0, [r2, #DIV_QUOTIENT]
    msr primask, r3
    bx lr
    .pool
    .size \name, . - \name
    .endm

    division __aeabi_idivmod, __aeabi_idiv, __divsi3, DIV_SDIVIDEND, DIV_SDIVISOR
    division __aeabi_uidivmod, __aeabi_uidiv, __udivsi3, DIV_UDIVIDEND, DIV_UDIVISOR
