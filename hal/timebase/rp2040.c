/* The RP2040's timebase: the low word of the microsecond timer, and its alarm 0. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

#define TIMER(offset) CORTEX_REGISTER(CHIP_TIMEBASE_BASE + (offset))
#define ALARM0 TIMER(0x10)
#define TIMERAWL TIMER(0x28)
#define DBGPAUSE TIMER(0x2C)
#define INTR TIMER(0x34)
#define INTE TIMER(0x38)

enum { INTERRUPT_ALARM0 = 1 << 0 };

static uint32_t last_count;

void timebase_start(void) {
    DBGPAUSE = 0;
    INTE = INTERRUPT_ALARM0;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = TIMERAWL;
    uint32_t elapsed = count - last_count;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    INTR = INTERRUPT_ALARM0;
    ALARM0 = last_count + ticks;
    /* An alarm matches only on equality, so it misses a moment that has just passed. */
    if (TIMERAWL - last_count >= ticks) {
        nvic_write(NVIC_ISPR, CHIP_TIMEBASE_IRQ);
    }
}
