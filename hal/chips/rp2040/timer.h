/* The RP2040's timer, whose alarm the flash driver borrows from the timebase. */
#pragma once

#include "board.h"
#include "hal/common/cortex/registers.h"

#define TIMER(offset) CORTEX_REGISTER(CHIP_TIMEBASE_BASE + (offset))
#define TIMER_ALARM0 TIMER(0x10)
#define TIMER_TIMERAWL TIMER(0x28)
#define TIMER_DBGPAUSE TIMER(0x2C)
#define TIMER_INTR TIMER(0x34)
#define TIMER_INTE TIMER(0x38)

enum { INTERRUPT_ALARM0 = 1 << 0 };
