/* The C libraries' memmove, as built for size, copies one byte at a time. */
#if defined(__thumb__)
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
#if defined(__thumb2__)
/* These cores load a single word from any address. */
    cmp r2, #48
    bhs 9f
0:  subs r2, #4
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

9:  orr r3, r0, r1
    lsls r3, r3, #30
    bne 0b
    push {r4, r5, r6}
    subs r2, #16
10: ldmia r1!, {r3, r4, r5, r6}
    stmia r12!, {r3, r4, r5, r6}
    subs r2, #16
    bhs 10b
    pop {r4, r5, r6}
    adds r2, #16
    b 0b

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
#else
    movs r3, r0
    orrs r3, r1
    lsls r3, r3, #30
    beq 1f
    b 2f
0:  ldmia r1!, {r3}
    stmia r0!, {r3}
1:  subs r2, #4
    bhs 0b
    adds r2, #4
2:  adds r0, r2 /* One index counts up to zero from before both ends. */
    adds r1, r2
    negs r2, r2
    beq 5f
3:  ldrb r3, [r1, r2]
    strb r3, [r0, r2]
    adds r2, #1
    bne 3b
5:  mov r0, r12
    bx lr

/* Backwards. Here the size is not zero. Loads and stores keep the flags. */
4:  orrs r3, r1
    orrs r3, r2
    lsls r3, r3, #30
    bne 7f
6:  subs r2, #4
    ldr r3, [r1, r2]
    str r3, [r0, r2]
    bne 6b
    bx lr
7:  subs r2, #1
    ldrb r3, [r1, r2]
    strb r3, [r0, r2]
    bne 7b
    bx lr
#endif
    .size memmove, . - memmove
#endif
