/* Sleeping until an interrupt is pending. */
#pragma once

#include "board.h"

static inline void cortex_sleep(void) {
#ifdef CHIP_HAS_WFI_ERRATUM
    /* Once a debugger has set DBG_SLEEP, which lasts until power-off, the three instructions after a WFI at
       an address that ends in 4 can be fetched wrongly. ST's cure is the NOPs, and the alignment is another.
     */
    __asm__ volatile("dsb\n .balign 8\n wfi\n nop\n nop\n nop");
#else
    __asm__ volatile("dsb\n wfi");
#endif
}
