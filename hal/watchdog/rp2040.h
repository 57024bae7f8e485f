/* The boot ROM restarts by the watchdog's timer too, as after a .uf2 was copied. A mark tells ours apart. */
#pragma once

/* The ROM overwrites this register before it restarts, and ignores any value but its own. */
enum { WATCHDOG_SCRATCH4 = 0x4005801C, WATCHDOG_ARMED_MARK = 0x57444F47 };
