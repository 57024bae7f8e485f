/* What tells one board from another. */
#pragma once

#include "hal/hal.h"

/* The unique ID of the chip or of its flash, folded to 64 bits; or 0 where there is none. */
uint64_t hal_chip_id(void);
