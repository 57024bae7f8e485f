/* The nRF51's watchdog. It starts the 32.768 kHz clock by itself, and nothing stops it. */
#include "hal/watchdog.h"

#include "hal/mmio.h"

enum {
    WDT_START = 0x40010000,
    WDT_CRV = 0x40010504,
    WDT_RREN = 0x40010508,
    WDT_CONFIG = 0x4001050C,
    WDT_RR0 = 0x40010600,
};

enum { CONFIG_RUN_IN_SLEEP = 1, RREN_RR0 = 1, RR_RELOAD = 0x6E524635 };

/* 125 milliseconds are 4096 ticks. */
const uint32_t hal_watchdog_longest_millis = 1000000;

void watchdog_arm(uint32_t millis) {
    mmio_write(WDT_CONFIG, CONFIG_RUN_IN_SLEEP);
    mmio_write(WDT_CRV, divide_up(millis * 4096, 125) - 1);
    mmio_write(WDT_RREN, RREN_RR0);
    mmio_write(WDT_START, 1);
}

bool watchdog_disarm(void) {
    return false;
}

void hal_watchdog_feed(void) {
    mmio_write(WDT_RR0, RR_RELOAD);
}
