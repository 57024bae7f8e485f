/*
 * Queues that carry events from interrupt handlers to threads. Each listener has a slot with its own
 * signal, and room for HAL_EVENT_QUEUE_LENGTH events; those that find it full are counted.
 */
#pragma once

#include "hal/gpio.h"

enum { HAL_EVENT_QUEUE_LENGTH = 32 };

/* The parts of an event: the pin's level after an edge, and whether there are losses to collect. */
enum { HAL_EVENT_LEVEL = 1, HAL_EVENT_OVERFLOW = 2 };

static inline uint32_t hal_listener_signal(uint32_t slot) {
    return (uint32_t)HAL_SIGNAL_FIRST_LISTENER << slot;
}

/*
 * Each returns a slot. They fail with HAL_UNSUPPORTED if there is no such interrupt, HAL_IN_USE if it is
 * taken, and HAL_OUT_OF_RANGE if all slots are.
 */
int32_t hal_listener_attach_pin(uint32_t pin, HalEdges edges);
int32_t hal_listener_attach_irq(uint32_t irq);

/* An IRQ is masked from its event until this call. */
void hal_listener_unmask(uint32_t slot);

/* The oldest event, or HAL_BUSY. */
int32_t hal_listener_take(uint32_t slot);

/* Returns the count of lost events, and zeroes it. */
uint32_t hal_listener_take_losses(uint32_t slot);

/* Forgets the events and the losses. */
void hal_listener_clear(uint32_t slot);

/* These raise the slot's signal, so that its thread notices. */
void hal_listener_detach(uint32_t slot);
void hal_listeners_detach_all(void);
