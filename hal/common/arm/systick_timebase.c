/*
 * A timebase of SysTick alone, which leaves all of the chip's timers to the application.
 *
 * SysTick runs through its whole range and interrupts at each wrap. An earlier wake-up restarts it with one
 * short period. A restart loses the few cycles between reading the count and clearing it.
 */
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"
#include "hal/system.h"

/* Enough to put the full range back before the short period ends. */
enum { SHORTEST_PERIOD = 32 };

/* What the count was at the last timebase_elapsed, on the scale of the present period, less the range. */
static uint32_t last_count;

void timebase_start(void) {
    SYSTICK->RVR = SYSTICK_RANGE - 1;
    SYSTICK->CVR = 0;
    SYSTICK->CSR =
        SYSTICK_ENABLE | SYSTICK_TICKINT | (CHIP_TIMEBASE_HZ == CHIP_CORE_HZ ? SYSTICK_CLKSOURCE : 0);
}

/* A count of zero lasts for one tick and could belong to either period, so this waits it out. */
static uint32_t read_count(void) {
    for (;;) {
        uint32_t count = SYSTICK->CVR;
        if (SYSTICK->CSR & SYSTICK_COUNTFLAG) {
            last_count += SYSTICK_RANGE;
        } else if (count != 0) {
            return count;
        }
    }
}

HAL_IN_RAM(timebase_count_wrap) void timebase_count_wrap(void) {
    if (SYSTICK->CSR & SYSTICK_COUNTFLAG) {
        last_count += SYSTICK_RANGE;
    }
}

uint32_t timebase_elapsed(void) {
    uint32_t count = read_count() - SYSTICK_RANGE;
    uint32_t elapsed = last_count - count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    uint32_t period = ticks < SHORTEST_PERIOD ? SHORTEST_PERIOD : ticks;
    uint32_t count = read_count();
    if (count <= period + SHORTEST_PERIOD) {
        return;
    }
    SYSTICK->RVR = period - 1;
    SYSTICK->CVR = 0;
    last_count += period - count;
    while (SYSTICK->CVR == 0) {
    }
    SYSTICK->RVR = SYSTICK_RANGE - 1;
    if (SYSTICK->CSR & SYSTICK_COUNTFLAG) {
        /* The core stalled through the short period, as an emulated one can. Its interrupt is pending, but
           the length of the period now running is unknown, so begin a full one. */
        SYSTICK->CVR = 0;
        last_count += SYSTICK_RANGE;
    }
}
