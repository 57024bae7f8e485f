/*
 * The RP2040's second-stage boot block. The boot ROM copies the first 256 bytes of flash to RAM, checks their
 * CRC and runs them. They make flash executable in place, with the plain read command that every serial flash
 * has, and enter the firmware. Called as a function, after flash was programmed, the block returns instead.
 */
#include "hal/common/cortex/addresses.h"

#define SSI_BASE 0x18000000
#define SSI_CTRLR0 0x00
#define SSI_CTRLR1 0x04
#define SSI_SSIENR 0x08
#define SSI_BAUDR 0x14
#define SSI_SPI_CTRLR0 0xF4

#define CTRLR0_32_BIT_FRAMES (31 << 16)
#define CTRLR0_EEPROM_READ (3 << 8)
#define SPI_CTRLR0_READ_COMMAND (0x03 << 24)
#define SPI_CTRLR0_8_BIT_COMMAND (2 << 8)
#define SPI_CTRLR0_24_BIT_ADDRESS (6 << 2)

/* 31.25 MHz once the core runs at 125; the read command is good for 50. */
#define CLOCK_DIVISOR 4

#define VECTOR_TABLE 0x10000100

    .syntax unified
    .thumb
    .text
    ldr r3, =SSI_BASE
    movs r0, #0
    str r0, [r3, #SSI_SSIENR]
    str r0, [r3, #SSI_CTRLR1]
    movs r0, #CLOCK_DIVISOR
    str r0, [r3, #SSI_BAUDR]
    ldr r0, =CTRLR0_32_BIT_FRAMES | CTRLR0_EEPROM_READ
    str r0, [r3, #SSI_CTRLR0]
    ldr r0, =SPI_CTRLR0_READ_COMMAND | SPI_CTRLR0_8_BIT_COMMAND | SPI_CTRLR0_24_BIT_ADDRESS
    movs r1, #SSI_SPI_CTRLR0
    str r0, [r3, r1]
    movs r0, #1
    str r0, [r3, #SSI_SSIENR]

    /* The boot ROM leaves no return address. */
    mov r0, lr
    cmp r0, #0
    beq 1f
    bx lr

1:  ldr r0, =VECTOR_TABLE
    ldr r1, =SCB_VTOR_ADDRESS
    str r0, [r1]
    ldmia r0, {r0, r1}
    msr msp, r0
    bx r1
    .pool
