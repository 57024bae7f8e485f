/* The Stellaris timebase: SysTick runs free, and a general-purpose timer counts down once. QEMU cannot read
   such a timer's count, or it would do both. */
#include "board.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"

#define WAKER(offset) CORTEX_REGISTER(CHIP_TIMEBASE_BASE + (offset))

static uint32_t last_count;

void timebase_start(void) {
    SYSTICK->RVR = SYSTICK_RANGE - 1;
    SYSTICK->CVR = 0;
    SYSTICK->CSR = SYSTICK_ENABLE | SYSTICK_CLKSOURCE;
    WAKER(TIMER_CFG) = CFG_32_BITS;
    WAKER(TIMER_TAMR) = TAMR_ONE_SHOT;
    WAKER(TIMER_IMR) = INTERRUPT_TATO;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = SYSTICK->CVR;
    uint32_t elapsed = (last_count - count) % SYSTICK_RANGE;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    WAKER(TIMER_CTL) = 0;
    WAKER(TIMER_ICR) = INTERRUPT_TATO;
    WAKER(TIMER_TAILR) = ticks;
    WAKER(TIMER_CTL) = CTL_TAEN;
}
