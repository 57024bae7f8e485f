/* The RP2040's timebase: the low word of the microsecond timer, and its alarm 0. */
#include "hal/chips/rp2040/timer.h"
#include "hal/port.h"

static uint32_t last_count;

void timebase_start(void) {
    TIMER_DBGPAUSE = 0;
    TIMER_INTE = INTERRUPT_ALARM0;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = TIMER_TIMERAWL;
    uint32_t elapsed = count - last_count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    TIMER_INTR = INTERRUPT_ALARM0;
    TIMER_ALARM0 = last_count + ticks;
    /* An alarm matches only on equality, so it misses a moment that has just passed. */
    if (TIMER_TIMERAWL - last_count >= ticks) {
        nvic_write(NVIC_ISPR, CHIP_TIMEBASE_IRQ);
    }
}
