/*
 * The RP2040's second-stage boot block. The boot ROM copies the first 256 bytes of flash to RAM, checks their
 * CRC and runs them. They make flash executable in place, and enter the firmware. Called as a function, after
 * flash was programmed, the block returns instead.
 *
 * A Winbond W25Q whose quad mode is already enabled, as the Pico's is from the factory, is read on four lines,
 * and stays in that read command between accesses. Any other flash gets the plain read command that all have.
 * Nothing is ever written to the flash's status.
 */
#include "hal/common/cortex/addresses.h"

#define SSI_BASE 0x18000000
#define SSI_CTRLR0 0x00
#define SSI_CTRLR1 0x04
#define SSI_SSIENR 0x08
#define SSI_BAUDR 0x14
#define SSI_SR 0x28
#define SSI_DR0 0x60
#define SSI_SPI_CTRLR0 0xF4

#define SR_BUSY (1 << 0)
#define SR_RFNE (1 << 3)
#define CTRLR0_QUAD (2 << 21)
#define CTRLR0_32_BIT_FRAMES (31 << 16)
#define CTRLR0_EEPROM_READ (3 << 8)
#define SPI_CTRLR0_XIP_BYTE(byte) ((byte) << 24) /* The command, or without one what follows the address. */
#define SPI_CTRLR0_WAIT(cycles) ((cycles) << 11)
#define SPI_CTRLR0_8_BIT_COMMAND (2 << 8)
#define SPI_CTRLR0_ADDRESS(bits) ((bits) / 4 << 2)
#define SPI_CTRLR0_WIDE_ADDRESS 1
#define SPI_CTRLR0_ALL_WIDE 2

#define READ 0x03
#define READ_STATUS_2 0x35
#define READ_JEDEC_ID 0x9F
#define READ_QUAD_IO 0xEB

/* The maker's number and the family's. The third byte of an ID is the size. */
#define WINBOND_W25Q 0xEF40
#define STATUS_2_QUAD_ENABLE_BIT 1

/* A quad read has a byte after the address, then four idle clocks. With this byte, the next has no command. */
#define STAY_IN_READ 0xA0
#define QUAD_READ_LAYOUT (SPI_CTRLR0_ADDRESS(32) | SPI_CTRLR0_WAIT(4))
#define QUAD_READING (CTRLR0_QUAD | CTRLR0_32_BIT_FRAMES | CTRLR0_EEPROM_READ)

/* 31.25 MHz once the core runs at 125. The plain command is good for 50, and the pads need no tuning. */
#define CLOCK_DIVISOR 4

#define VECTOR_TABLE 0x10000100

    .syntax unified
    .thumb
    .text
    /* The two words of the quad command must reach the controller together. */
    mrs r0, primask
    push {r0, lr}
    cpsid i
    ldr r3, =SSI_BASE

    /* Each of these two commands and its answer is one frame. */
    ldr r0, =CTRLR0_32_BIT_FRAMES
    movs r1, #0
    bl configure
    ldr r0, =READ_JEDEC_ID << 24
    bl transfer
    lsls r0, #8
    lsrs r0, #16
    ldr r1, =WINBOND_W25Q
    cmp r0, r1
    bne plainly
    ldr r0, =READ_STATUS_2 << 24
    bl transfer
    lsrs r0, #16 + STATUS_2_QUAD_ENABLE_BIT + 1
    bcc plainly

    /* One read of address 0 has the command, and those that follow leave it out. */
    ldr r0, =QUAD_READING
    ldr r1, =QUAD_READ_LAYOUT | SPI_CTRLR0_8_BIT_COMMAND | SPI_CTRLR0_WIDE_ADDRESS
    bl configure
    movs r1, #READ_QUAD_IO
    movs r0, #STAY_IN_READ
    str r1, [r3, #SSI_DR0]
    bl transfer
    ldr r0, =QUAD_READING
    ldr r1, =QUAD_READ_LAYOUT | SPI_CTRLR0_XIP_BYTE(STAY_IN_READ) | SPI_CTRLR0_ALL_WIDE
    b 1f

plainly:
    ldr r0, =CTRLR0_32_BIT_FRAMES | CTRLR0_EEPROM_READ
    ldr r1, =SPI_CTRLR0_XIP_BYTE(READ) | SPI_CTRLR0_8_BIT_COMMAND | SPI_CTRLR0_ADDRESS(24)
1:  bl configure

    /* The boot ROM leaves no return address. */
    pop {r0, r1}
    msr primask, r0
    cmp r1, #0
    beq 1f
    bx r1

1:  ldr r0, =VECTOR_TABLE
    ldr r1, =SCB_VTOR_ADDRESS
    str r0, [r1]
    ldmia r0, {r0, r1}
    msr msp, r0
    bx r1

/* Gives the controller r0 for CTRLR0 and r1 for SPI_CTRLR0, which it takes only while it is off. */
configure:
    movs r2, #0
    str r2, [r3, #SSI_SSIENR]
    str r2, [r3, #SSI_CTRLR1]
    movs r2, #CLOCK_DIVISOR
    str r2, [r3, #SSI_BAUDR]
    str r0, [r3, #SSI_CTRLR0]
    movs r2, #SSI_SPI_CTRLR0
    str r1, [r3, r2]
    movs r2, #1
    str r2, [r3, #SSI_SSIENR]
    bx lr

/* Sends r0, and returns there the frame that came back. */
transfer:
    str r0, [r3, #SSI_DR0]
    movs r1, #SR_RFNE | SR_BUSY
1:  ldr r0, [r3, #SSI_SR]
    ands r0, r1
    cmp r0, #SR_RFNE
    bne 1b
    ldr r0, [r3, #SSI_DR0]
    bx lr
    .pool
