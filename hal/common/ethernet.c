#include "hal/ethernet.h"

#include "hal/interrupt.h"

static HalInterrupt interrupt;
static bool is_attached;
static volatile bool has_fired;

static void handle_ethernet(HalInterrupt *self) {
    hal_interrupt_disable(self->irq);
    has_fired = true;
    hal_signals_raise(HAL_SIGNAL_ETHERNET);
}

bool hal_ethernet_attach(uint32_t irq) {
    is_attached = is_attached || hal_interrupt_attach(&interrupt, irq, handle_ethernet);
    return is_attached;
}

bool hal_ethernet_take(void) {
    if (has_fired) {
        has_fired = false;
        return true;
    }
    hal_interrupt_enable(interrupt.irq);
    return false;
}

void hal_ethernet_detach(void) {
    hal_interrupt_detach(&interrupt);
    is_attached = false;
}
