/*
 * Core-coupled memory: a second RAM, from which no code runs and which no DMA reaches. Most chips have none.
 */
#pragma once

#include <stdint.h>

/* The bytes that nothing has taken. */
uint32_t hal_ccm_room(void);

/* Takes so many, which are a multiple of four and not zeroed, for good. NULL if there are fewer. */
void *hal_ccm_take(uint32_t size);
