#include "hal/events.h"

#include <stddef.h>

#include "board.h"
#include "hal/interrupt.h"

/* A listener's thread takes far more RAM than its slot, so a small chip has no use for many. */
enum { SLOT_COUNT = BOARD_RAM_SIZE > 16 * 1024 ? 16 : 6 };

typedef struct Listener {
    /* Of the pins that share an IRQ only the first attaches this, and the others follow through `sharer`. */
    HalInterrupt interrupt;
    struct Listener *sharer;
    /* The queue: one bit for each event, the oldest lowest. */
    uint32_t levels;
    uint32_t lost;
    /* 0 in a free slot. */
    uint32_t signal;
    uint8_t count;
    uint8_t irq;
    uint8_t pin;
    uint8_t edges;
} Listener;

static Listener listeners[SLOT_COUNT];

static void post(Listener *listener, uint32_t level) {
    if (listener->count < HAL_EVENT_QUEUE_LENGTH) {
        listener->levels |= level << listener->count++;
    } else if (listener->lost < INT32_MAX) {
        listener->lost++;
    }
    hal_signals_raise(listener->signal);
}

static void handle_pins(HalInterrupt *interrupt) {
    for (Listener *listener = (Listener *)interrupt; listener != NULL; listener = listener->sharer) {
        int32_t level = hal_gpio_take_edge(listener->pin, (HalEdges)listener->edges);
        if (level >= 0) {
            /* The pin may have changed again already, but a single direction leaves no doubt. */
            post(listener,
                 listener->edges == HAL_BOTH_EDGES ? (uint32_t)level : listener->edges & HAL_RISING);
        }
    }
}

static void handle_line(HalInterrupt *interrupt) {
    Listener *listener = (Listener *)interrupt;
    hal_interrupt_disable(listener->irq);
    post(listener, 0);
}

static int32_t free_slot(void) {
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (listeners[slot].signal == 0) {
            return slot;
        }
    }
    return HAL_OUT_OF_RANGE;
}

/* The pin listener on the IRQ that has this one next in its chain; for NULL, the chain's last. */
static Listener *predecessor(uint32_t irq, const Listener *sharer) {
    for (Listener *listener = listeners; listener < listeners + SLOT_COUNT; listener++) {
        if (listener->signal != 0 && listener->edges != 0 && listener->irq == irq &&
            listener->sharer == sharer) {
            return listener;
        }
    }
    return NULL;
}

static int32_t attach_pin(int32_t slot, uint32_t pin, HalEdges edges) {
    int32_t irq = hal_gpio_watch(pin, edges);
    if (irq < 0) {
        return irq;
    }
    Listener *listener = &listeners[slot];
    Listener *last = predecessor((uint32_t)irq, NULL);
    *listener = (Listener){.irq = (uint8_t)irq, .pin = (uint8_t)pin, .edges = (uint8_t)edges};
    if (last != NULL) {
        last->sharer = listener;
    } else if (!hal_interrupt_attach(&listener->interrupt, (uint32_t)irq, handle_pins)) {
        hal_gpio_unwatch(pin);
        return HAL_IN_USE;
    }
    listener->signal = hal_listener_signal((uint32_t)slot);
    return slot;
}

int32_t hal_listener_attach_pin(uint32_t pin, HalEdges edges) {
    int32_t slot = free_slot();
    if (slot >= 0) {
        uint32_t state = hal_critical_enter();
        slot = attach_pin(slot, pin, edges);
        hal_critical_leave(state);
    }
    return slot;
}

int32_t hal_listener_attach_irq(uint32_t irq) {
    int32_t slot = irq < CHIP_IRQ_COUNT ? free_slot() : HAL_UNSUPPORTED;
    if (slot < 0) {
        return slot;
    }
    Listener *listener = &listeners[slot];
    *listener = (Listener){.signal = hal_listener_signal((uint32_t)slot), .irq = (uint8_t)irq};
    if (!hal_interrupt_attach(&listener->interrupt, irq, handle_line)) {
        listener->signal = 0;
        return HAL_IN_USE;
    }
    return slot;
}

void hal_listener_unmask(uint32_t slot) {
    hal_interrupt_enable(listeners[slot].irq);
}

int32_t hal_listener_take(uint32_t slot) {
    Listener *listener = &listeners[slot];
    int32_t event = HAL_BUSY;
    uint32_t state = hal_critical_enter();
    if (listener->count != 0) {
        event =
            (int32_t)(listener->levels & HAL_EVENT_LEVEL) | (listener->lost != 0 ? HAL_EVENT_OVERFLOW : 0);
        listener->levels >>= 1;
        listener->count--;
    }
    hal_critical_leave(state);
    return event;
}

uint32_t hal_listener_take_losses(uint32_t slot) {
    uint32_t state = hal_critical_enter();
    uint32_t lost = listeners[slot].lost;
    listeners[slot].lost = 0;
    hal_critical_leave(state);
    return lost;
}

void hal_listener_clear(uint32_t slot) {
    uint32_t state = hal_critical_enter();
    listeners[slot].count = 0;
    listeners[slot].levels = 0;
    listeners[slot].lost = 0;
    hal_critical_leave(state);
}

void hal_listener_detach(uint32_t slot) {
    Listener *listener = &listeners[slot];
    uint32_t state = hal_critical_enter();
    Listener *before = predecessor(listener->irq, listener);
    if (listener->edges != 0) {
        hal_gpio_unwatch(listener->pin);
    }
    if (before != NULL) {
        before->sharer = listener->sharer;
    } else {
        hal_interrupt_detach(&listener->interrupt);
        if (listener->sharer != NULL) {
            hal_interrupt_attach(&listener->sharer->interrupt, listener->irq, handle_pins);
        }
    }
    hal_signals_raise(listener->signal);
    listener->signal = 0;
    hal_critical_leave(state);
}

void hal_listeners_detach_all(void) {
    for (uint32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (listeners[slot].signal != 0) {
            hal_listener_detach(slot);
        }
    }
}
