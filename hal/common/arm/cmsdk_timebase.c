/* A timebase of two CMSDK APB timers: the first runs free, and the second counts down once. */
#include "board.h"
#include "hal/port.h"

typedef struct {
    uint32_t CTRL, VALUE, RELOAD, INTCLEAR;
} Timer;

#define COUNTER ((volatile Timer *)CHIP_TIMEBASE_BASE)
#define WAKER ((volatile Timer *)(CHIP_TIMEBASE_BASE + 0x1000))

enum { CTRL_ENABLE = 1 << 0, CTRL_INTERRUPT_ENABLE = 1 << 3 };

static uint32_t last_count;

void timebase_start(void) {
    COUNTER->RELOAD = UINT32_MAX;
    COUNTER->CTRL = CTRL_ENABLE;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = ~COUNTER->VALUE;
    uint32_t elapsed = count - last_count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    WAKER->CTRL = 0;
    WAKER->INTCLEAR = 1;
    WAKER->VALUE = ticks;
    WAKER->CTRL = CTRL_ENABLE | CTRL_INTERRUPT_ENABLE;
}
