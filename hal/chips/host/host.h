/* The host port, whose interrupts all come from software. */
#pragma once

#define CHIP_IRQ_COUNT 32

/* It has no pins, but C has no empty arrays. */
#define CHIP_PIN_COUNT 8
#define CHIP_KINDS 0
