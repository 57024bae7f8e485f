/* The interrupt of the board's Ethernet controller. It has no listener's slot, whose table takes more RAM. */
#pragma once

#include "hal/peripherals.h"

/* Starts to watch the IRQ, if that is not so already. False if there is none such, or it is taken. */
bool hal_ethernet_attach(uint32_t irq);

/* True once for each time that the IRQ fired, which raised HAL_SIGNAL_ETHERNET. Until a call finds that it
   has not, it stays masked. */
bool hal_ethernet_take(void);

/* For hal_peripherals_release. */
void hal_ethernet_detach(void);
