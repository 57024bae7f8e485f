/* Signals from interrupt handlers to the main program, and sleeping until one comes. */
#include "hal/common/cortex/sleep.h"
#include "hal/hal.h"
#include "hal/interrupt.h"

/* Signals wait here until the VM names its own word. */
static volatile uint32_t early_signals;
static volatile uint32_t *signal_word = &early_signals;
static volatile uint32_t *tripwire;

void hal_signals_attach(volatile uint32_t *word) {
    uint32_t state = hal_critical_enter();
    *word |= *signal_word;
    signal_word = word;
    hal_critical_leave(state);
}

void hal_signals_attach_tripwire(volatile uint32_t *word) {
    tripwire = word;
}

void hal_signals_raise(uint32_t signals) {
    uint32_t state = hal_critical_enter();
    *signal_word |= signals | HAL_SIGNAL_ANY;
    if (tripwire != 0)
        *tripwire = HAL_SIGNAL_TRIPPED;
    hal_critical_leave(state);
}

uint32_t hal_signals_take(void) {
    uint32_t state = hal_critical_enter();
    uint32_t signals = *signal_word;
    *signal_word = signals & ~(uint32_t)HAL_SIGNAL_MASK;
    hal_critical_leave(state);
    return signals & (HAL_SIGNAL_ANY - 1);
}

void hal_idle(void) {
    /* WFI wakes for a masked interrupt too, so none slips between the test and the sleep. */
    while (!(*signal_word & HAL_SIGNAL_ANY)) {
        uint32_t state = hal_critical_enter();
        if (!(*signal_word & HAL_SIGNAL_ANY)) {
            cortex_sleep();
        }
        hal_critical_leave(state);
    }
}
