/* The one semihosting breakpoint. The fault handler knows it by its address. */
    .syntax unified
    .thumb

    .section .text.semihosting_call, "ax"
    .global semihosting_call, semihosting_breakpoint
    .type semihosting_call, %function
semihosting_breakpoint:
semihosting_call:
    bkpt 0xAB
    bx lr
    .size semihosting_call, . - semihosting_call
