/* Arm's watchdog, in the MPS2 and the LM3S6965. It interrupts at its first timeout and resets at the next. */
#include "hal/watchdog.h"

#include "board.h"
#include "hal/mmio.h"
#include "hal/wiring.h"

#ifdef CHIP_WATCHDOG_RAISES_NMI
/* The NMI's handler resets the chip. */
enum { TIMEOUTS_TO_RESET = 1 };
#else
/* The interrupt stays disabled, so the counter runs out twice. */
enum { TIMEOUTS_TO_RESET = 2 };
#endif

enum { WDOG_LOAD = 0x000, WDOG_CONTROL = 0x008, WDOG_INTCLR = 0x00C, WDOG_LOCK = 0xC00 };

enum { CONTROL_INTEN = 1, CONTROL_RESEN = 2, LOCK_KEY = 0x1ACCE551 };

enum { TICKS_PER_MILLI = CHIP_PERIPHERAL_HZ / 1000 / TIMEOUTS_TO_RESET };

const uint32_t hal_watchdog_longest_millis = UINT32_MAX / TICKS_PER_MILLI;

static void write_unlocked(uint32_t offset, uint32_t value) {
    mmio_write(CHIP_WATCHDOG_BASE + WDOG_LOCK, LOCK_KEY);
    mmio_write(CHIP_WATCHDOG_BASE + offset, value);
    mmio_write(CHIP_WATCHDOG_BASE + WDOG_LOCK, 0);
}

void watchdog_arm(uint32_t millis) {
    hal_gate_open(CHIP_WATCHDOG_GATE);
    write_unlocked(WDOG_LOAD, millis * TICKS_PER_MILLI);
    hal_watchdog_feed();
    write_unlocked(WDOG_CONTROL, CONTROL_INTEN | CONTROL_RESEN);
}

/* The MPS2's obeys the write. The LM3S6965's ignores it, and is stopped by its own reset line. */
bool watchdog_disarm(void) {
    write_unlocked(WDOG_CONTROL, 0);
    hal_gate_restart(CHIP_WATCHDOG_GATE);
    return (mmio_read(CHIP_WATCHDOG_BASE + WDOG_CONTROL) & CONTROL_INTEN) == 0;
}

void hal_watchdog_feed(void) {
    write_unlocked(WDOG_INTCLR, 1);
}
