/* Drivers' interrupts. A short list takes the place of a vector table in RAM. */
#include "hal/interrupt.h"
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"
#include <stddef.h>

static HalInterrupt *attached;

static HalInterrupt *find(uint32_t irq) {
    HalInterrupt *interrupt = attached;
    while (interrupt != NULL && interrupt->irq != irq) {
        interrupt = interrupt->next;
    }
    return interrupt;
}

void interrupt_dispatch(void) {
    uint32_t irq = cortex_exception_number() - CORTEX_FIRST_IRQ;
    HalInterrupt *interrupt = find(irq);
    if (interrupt != NULL) {
        interrupt->handler(interrupt);
    } else {
        nvic_write(NVIC_ICER, irq);
    }
}

static bool is_the_consoles(uint32_t irq) {
#ifdef CHIP_EMULATED_CONSOLE_IRQ
    if (irq == CHIP_EMULATED_CONSOLE_IRQ) {
        return true;
    }
#endif
    return irq == CHIP_CONSOLE_IRQ;
}

bool hal_interrupt_attach(HalInterrupt *interrupt, uint32_t irq, void (*handler)(HalInterrupt *interrupt)) {
    if (irq >= CHIP_IRQ_COUNT || is_the_consoles(irq) || (int)irq == CHIP_TIMEBASE_IRQ || find(irq) != NULL) {
        return false;
    }
    uint32_t state = hal_critical_enter();
    *interrupt = (HalInterrupt){.handler = handler, .next = attached, .irq = (uint8_t)irq};
    attached = interrupt;
    hal_critical_leave(state);
    hal_interrupt_enable(irq);
    return true;
}

void hal_interrupt_detach(HalInterrupt *interrupt) {
    for (HalInterrupt **link = &attached; *link != NULL; link = &(*link)->next) {
        if (*link == interrupt) {
            hal_interrupt_disable(interrupt->irq);
            *link = interrupt->next;
            return;
        }
    }
}

void hal_interrupt_disable(uint32_t irq) {
    nvic_write(NVIC_ICER, irq);
    cortex_barrier();
}

void hal_interrupt_enable(uint32_t irq) {
    nvic_write(NVIC_ICPR, irq);
    nvic_write(NVIC_ISER, irq);
}

void hal_interrupt_trigger(uint32_t irq) {
    nvic_write(NVIC_ISPR, irq);
    cortex_barrier();
}
