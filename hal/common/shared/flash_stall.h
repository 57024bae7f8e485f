/*
 * While flash is erased or programmed it cannot be read, so no handler can run. Code in RAM stands in for
 * those that cannot wait: it empties the UARTs, and counts the clock's wraps. Only flash drivers link it.
 */
#pragma once

#include "hal/system.h"

/* A driver's work lies between these, with interrupts off. The second takes what the first returned. */
uint32_t stall_begin(void);
void stall_end(uint32_t state);

/* One round of standing in. An STM32's UART holds one byte, so a round must come for each. */
HAL_FAR void stall_serve(void);

/* The write that starts an operation, and the flag that is set until it is over. */
typedef struct {
    uint32_t address;
    uint32_t value;
    bool is_half_word;
    uint32_t status;
    uint32_t busy_mask;
} StallOperation;

/* Serves until the operation is over. Its description must be in RAM too. */
HAL_FAR void stall_perform(const StallOperation *operation);
