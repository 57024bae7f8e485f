#include "hal/watchdog.h"

#include "hal/reset.h"

static bool running;

bool hal_watchdog_start(uint32_t millis) {
    if (running) {
        return false;
    }
    running = true;
    hal_reset_expect(HAL_RESET_WATCHDOG);
    watchdog_arm(millis);
    return true;
}

bool hal_watchdog_release(void) {
    if (running && watchdog_disarm()) {
        running = false;
        hal_reset_expect(HAL_RESET_POWER_ON);
    }
    return !running;
}
