/* The two ways into the firmware that C cannot express: reset and faults. All of it is valid ARMv6-M. */
#include "description.h"
#include "hal/common/cortex/addresses.h"
#include "hal/common/cortex/semihosting.h"

#define FRAME_SIZE 32
#define FRAME_PC 24

    .syntax unified
    .thumb

    .section .text.boot_reset, "ax"
    .global boot_reset
    .type boot_reset, %function
boot_reset:
#if __ARM_ARCH >= 7
    /* A boot loader that jumps here leaves its own vector table in force, and may leave interrupts on. */
    cpsid i
    ldr r0, =SCB_VTOR_ADDRESS
    ldr r1, =boot_vectors
    str r1, [r0]
    ldr r0, [r1]
    msr msp, r0
    bl system_quiet_interrupts
    cpsie i
#endif
#if __ARM_ARCH >= 8
    ldr r0, =link_stack_start
    msr msplim, r0
#endif
#ifdef __ARM_FP
    ldr r0, =SCB_CPACR_ADDRESS
    ldr r1, =CPACR_FPU_FULL_ACCESS
    str r1, [r0]
    dsb
    isb
#endif
    /* The clock starts first, so that it counts everything after this. */
    bl chip_start
    bl timebase_start

    .global boot_load_variables
    .type boot_load_variables, %function
boot_load_variables:
    /* Both loops move 16 bytes a turn, and may run past the end. The linker script allows for that. */
    ldr r0, =link_data_start
    ldr r1, =link_data_image
    ldr r2, =link_data_end
    b 2f
1:  ldmia r1!, {r4-r7}
    stmia r0!, {r4-r7}
2:  cmp r0, r2
    blo 1b

    ldr r0, =link_bss_start
    ldr r2, =link_bss_end
    movs r4, #0
    movs r5, #0
    movs r6, #0
    movs r7, #0
1:  stmia r0!, {r4-r7}
    cmp r0, r2
    blo 1b
    bl boot_main
    .pool
    .size boot_reset, . - boot_reset

    .section .text.boot_fault, "ax"
    .global boot_fault
    .type boot_fault, %function
boot_fault:
    mov r1, sp
    ldr r0, =link_stack_start
    cmp r1, r0
    bls 1f

    /* A semihosting call that nobody answered is no fault: step over it, with a result that says so. */
    mov r0, r1
    ldr r2, [r0, #FRAME_PC]
#if BOARD_CCM_SIZE != 0
    /* Nor is a look for memory that this chip lacks. */
    ldr r3, =ccm_probe_load
    cmp r2, r3
    beq 3f
#endif
    ldr r3, =semihosting_breakpoint
    cmp r2, r3
    bne 1f
3:  adds r2, #2
    str r2, [r0, #FRAME_PC]
    ldr r2, =SEMIHOSTING_ABSENT
    str r2, [r0]
    bx lr

    /* Nothing returns from here, so the report gets the whole stack. Move the frame at r0 to the top. After
       an overflow there is no frame, and the report ignores what is moved. */
1:  ldr r2, =link_stack_end
    mov sp, r2
    movs r2, #FRAME_SIZE - 4
2:  ldr r3, [r0, r2]
    push {r3}
    subs r2, #4
    bpl 2b

    mov r0, r10
    mov r2, r11
    push {r0, r2}
    mov r0, r8
    mov r2, r9
    push {r0, r2}
    push {r4-r7}
    mov r0, sp
    bl boot_report_fault
    .pool
    .size boot_fault, . - boot_fault

    /* The C library's thread-local variables, errno among them, have one fixed block. Only r0 may change. */
    .section .text.__aeabi_read_tp, "ax"
    .global __aeabi_read_tp
    .type __aeabi_read_tp, %function
__aeabi_read_tp:
    ldr r0, =link_thread_pointer
    bx lr
    .pool
    .size __aeabi_read_tp, . - __aeabi_read_tp
