/* For a board with no watchdog. No timeout is short enough there, so nothing calls these. */
#include "hal/watchdog.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

const uint32_t hal_watchdog_longest_millis = 0;

void watchdog_arm(uint32_t millis) {}

bool watchdog_disarm(void) {
    return true;
}

void hal_watchdog_feed(void) {}
