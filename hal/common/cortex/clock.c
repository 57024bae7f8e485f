/*
 * The monotonic clock and the alarm, over any chip's timebase. Time is the sum of what the counter has
 * advanced, never a count of interrupts. With no alarm, the core wakes only to see each wrap of the counter.
 */
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/hal.h"
#include "hal/interrupt.h"
#include "hal/port.h"
#include <stddef.h>

int64_t (*hal_clock_sampler)(int64_t now);

/* Rates have 32 bits of fraction, so that nothing here divides. */
#define NANOS_PER_SECOND 1000000000ULL
#define NANOS_PER_TICK ((NANOS_PER_SECOND << 32) / CHIP_TIMEBASE_HZ)
#define TICKS_PER_NANO (((uint64_t)CHIP_TIMEBASE_HZ << 32) / NANOS_PER_SECOND)
#define LONGEST_WAIT_NANOS ((int64_t)(CHIP_TIMEBASE_LONGEST_WAIT * NANOS_PER_SECOND / CHIP_TIMEBASE_HZ))

static struct {
    int64_t now;
    int64_t alarm;
    int64_t wake_up; /* The timebase interrupts no later than this. */
    uint32_t now_fraction;
} timing;

static inline int64_t advance(void) {
    uint64_t ticks = timebase_elapsed();
    if ((uint32_t)NANOS_PER_TICK != 0) {
        uint64_t fraction = ticks * (uint32_t)NANOS_PER_TICK + timing.now_fraction;
        timing.now_fraction = (uint32_t)fraction;
        timing.now += (int64_t)(fraction >> 32);
    }
    timing.now += (int64_t)(ticks * (uint32_t)(NANOS_PER_TICK >> 32));
    return timing.now;
}

int64_t hal_clock_nanos(void) {
    uint32_t state = hal_critical_enter();
    int64_t now = advance();
    hal_critical_leave(state);
    return now;
}

void clock_handle_interrupt(void) {
    int64_t now = hal_clock_nanos();
    if (timing.alarm <= now) {
        timing.alarm = INT64_MAX;
        hal_signals_raise(HAL_SIGNAL_ALARM);
    }
    int64_t sample = hal_clock_sampler != NULL ? hal_clock_sampler(now) : INT64_MAX;
    int64_t wait = (sample < timing.alarm ? sample : timing.alarm) - now;
    if (wait > LONGEST_WAIT_NANOS) {
        wait = LONGEST_WAIT_NANOS;
    }
    timing.wake_up = now + wait;
    timebase_wake_after((uint32_t)((uint64_t)wait * TICKS_PER_NANO >> 32) + 1);
}

void hal_alarm_set(int64_t nanos) {
    uint32_t state = hal_critical_enter();
    timing.alarm = nanos;
    /* Moving the alarm later costs nothing now: the wake-up that is already set will ask for the next. */
    if (nanos < timing.wake_up) {
        clock_handle_interrupt();
    }
    hal_critical_leave(state);
}

void clock_start(void) {
    timing.alarm = INT64_MAX;
    clock_handle_interrupt();
#if CHIP_TIMEBASE_IRQ >= 0
    nvic_write(NVIC_ISER, CHIP_TIMEBASE_IRQ);
#endif
}
