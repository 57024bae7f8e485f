/*
 * Interrupts, for drivers. All have one priority, so a handler is never interrupted by another. A handler
 * records what happened, quiets its source and calls hal_signals_raise.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The driver owns this, and keeps it in place while it is attached. It may be part of a larger struct. */
typedef struct HalInterrupt {
    void (*handler)(struct HalInterrupt *interrupt);
    struct HalInterrupt *next;
    uint8_t irq;
} HalInterrupt;

/* Attaches and enables. False if the chip has no such IRQ, or if it is taken, as the console's and the
   clock's always are. */
bool hal_interrupt_attach(HalInterrupt *interrupt, uint32_t irq, void (*handler)(HalInterrupt *interrupt));
void hal_interrupt_detach(HalInterrupt *interrupt);

/* Mask and unmask one IRQ. Enabling first forgets a request whose source has gone quiet. */
void hal_interrupt_disable(uint32_t irq);
void hal_interrupt_enable(uint32_t irq);

/* Requests an interrupt from software. */
void hal_interrupt_trigger(uint32_t irq);

/* A section that no handler interrupts: `uint32_t state = hal_critical_enter(); ...`. Sections nest. */
#ifdef __arm__
static inline uint32_t hal_critical_enter(void) {
    uint32_t state;
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(state) : : "memory");
    return state;
}

static inline void hal_critical_leave(uint32_t state) {
    __asm__ volatile("msr primask, %0" : : "r"(state) : "memory");
}
#else
uint32_t hal_critical_enter(void);
void hal_critical_leave(uint32_t state);
#endif
