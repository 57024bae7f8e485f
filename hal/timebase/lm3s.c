/* The Stellaris timebase: SysTick runs free, and a general-purpose timer counts down once. QEMU cannot read
   such a timer's count, or it would do both. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

typedef struct {
    uint32_t CFG, TAMR, TBMR, CTL, reserved[2], IMR, RIS, MIS, ICR, TAILR;
} Timer;

#define WAKER ((volatile Timer *)CHIP_TIMEBASE_BASE)

enum { CFG_32_BITS = 0, TAMR_ONE_SHOT = 1, CTL_TAEN = 1, INTERRUPT_TATO = 1 };

static uint32_t last_count;

void timebase_start(void) {
    SYSTICK->RVR = SYSTICK_RANGE - 1;
    SYSTICK->CVR = 0;
    SYSTICK->CSR = SYSTICK_ENABLE | SYSTICK_CLKSOURCE;
    WAKER->CFG = CFG_32_BITS;
    WAKER->TAMR = TAMR_ONE_SHOT;
    WAKER->IMR = INTERRUPT_TATO;
}

uint32_t timebase_elapsed(void) {
    uint32_t count = SYSTICK->CVR;
    uint32_t elapsed = (last_count - count) % SYSTICK_RANGE;
    last_count = count;
    return elapsed;
}

void timebase_wake_after(uint32_t ticks) {
    WAKER->CTL = 0;
    WAKER->ICR = INTERRUPT_TATO;
    WAKER->TAILR = ticks;
    WAKER->CTL = CTL_TAEN;
}
