/* The nRF51's timebase: TIMER0 runs free, one compare register wakes, and another captures the count. */
#include "board.h"
#include "hal/chips/nrf51/registers.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"

#define TIMER0(offset) CORTEX_REGISTER(CHIP_TIMEBASE_BASE + (offset))

static uint32_t last_count;

static uint32_t read_count(void) {
    TIMER0(TIMER_CAPTURE1) = 1;
    return TIMER0(TIMER_CC1);
}

void timebase_start(void) {
    TIMER0(TIMER_BITMODE) = BITMODE_32;
    TIMER0(TIMER_PRESCALER) = 0;
    TIMER0(TIMER_INTENSET) = INTEN_COMPARE0;
    TIMER0(TIMER_START) = 1;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = read_count();
    uint32_t elapsed = count - last_count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    TIMER0(TIMER_COMPARE0) = 0;
    TIMER0(TIMER_CC0) = last_count + ticks;
    /* A comparison matches only on equality, so it misses a moment that has just passed. */
    if (read_count() - last_count >= ticks) {
        nvic_write(NVIC_ISPR, CHIP_TIMEBASE_IRQ);
    }
}
