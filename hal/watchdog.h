/* The watchdog, which resets the chip unless it is fed in time. */
#pragma once

#include "hal/peripherals.h"

/* 0 if the board has no watchdog. */
extern const uint32_t hal_watchdog_longest_millis;

/* False if it is running already. */
bool hal_watchdog_start(uint32_t millis);

/* Only while it runs. */
void hal_watchdog_feed(void);

/* False if it runs on, because the chip cannot stop it. */
bool hal_watchdog_release(void);

/* The chip's parts of those. */
void watchdog_arm(uint32_t millis);
bool watchdog_disarm(void);
