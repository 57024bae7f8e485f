/* Memory that never moves, for what an interrupt handler writes. The heap gives it up for good. */
#pragma once

#include <stdint.h>

/* `size` is a multiple of a word. NULL, with a collection pending, if there is no room. No job may hold
   scratch memory meanwhile. */
uint8_t *fixed_allocate(uint32_t size);
