/* The nRF51's timebase: TIMER0 runs free, one compare register wakes, and another captures the count. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

#define TIMER(offset) CORTEX_REGISTER(CHIP_TIMEBASE_BASE + (offset))
#define TASKS_START TIMER(0x000)
#define TASKS_CAPTURE1 TIMER(0x044)
#define EVENTS_COMPARE0 TIMER(0x140)
#define INTENSET TIMER(0x304)
#define BITMODE TIMER(0x508)
#define PRESCALER TIMER(0x510)
#define CC0 TIMER(0x540)
#define CC1 TIMER(0x544)

enum { BITMODE_32 = 3, INTEN_COMPARE0 = 1 << 16 };

static uint32_t last_count;

static uint32_t read_count(void) {
    TASKS_CAPTURE1 = 1;
    return CC1;
}

void timebase_start(void) {
    BITMODE = BITMODE_32;
    PRESCALER = 0;
    INTENSET = INTEN_COMPARE0;
    TASKS_START = 1;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = read_count();
    uint32_t elapsed = count - last_count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    EVENTS_COMPARE0 = 0;
    CC0 = last_count + ticks;
    /* A comparison matches only on equality, so it misses a moment that has just passed. */
    if (read_count() - last_count >= ticks) {
        nvic_write(NVIC_ISPR, CHIP_TIMEBASE_IRQ);
    }
}
