/* The C libraries' memmove, as built for size, copies one byte at a time. Thumb-2 cores load words from anywhere. */
#if defined(__thumb2__)
    .syntax unified
    .thumb

    .section .text.memmove, "ax"
    .balign 2
    .globl memmove
    .type memmove, %function
memmove:
    subs r3, r0, r1
    cmp r3, r2
    blo 4f
    mov r12, r0
    subs r2, #4
    blo 2f
1:  ldr r3, [r1], #4
    str r3, [r12], #4
    subs r2, #4
    bhs 1b
2:  lsls r2, r2, #31 /* The carry says that two bytes are left, and the result that one is. */
    bcc 3f
    ldrh r3, [r1], #2
    strh r3, [r12], #2
3:  beq 6f
    ldrb r3, [r1]
    strb r3, [r12]
    bx lr

/* Backwards. Here the size is not zero. */
4:  subs r2, #4
    blo 5f
7:  ldr r3, [r1, r2]
    str r3, [r0, r2]
    subs r2, #4
    bhs 7b
5:  adds r2, #4
8:  cbz r2, 6f
    subs r2, #1
    ldrb r3, [r1, r2]
    strb r3, [r0, r2]
    b 8b
6:  bx lr
    .size memmove, . - memmove
#endif
