/* barebean.Board, Watchdog, HardwareRandom and Hal: what needs no pins. */
#include "hal/random.h"
#include "hal/reset.h"
#include "hal/system.h"
#include "hal/watchdog.h"
#include "natives.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/waiting.h"

String *native_barebean_Board_name(void) {
    return string_from_format("%s", hal_board_name());
}

int32_t native_barebean_Board_cpuHertz(void) {
    return (int32_t)hal_board_cpu_hertz();
}

int32_t native_barebean_Board_readResetCause(void) {
    return (int32_t)hal_reset_cause();
}

void native_barebean_Board_resetChip(void) {
    hal_reset_expect(HAL_RESET_SOFTWARE);
    hal_system_reset();
}

int32_t native_barebean_Watchdog_longestTimeoutMillis(void) {
    return (int32_t)hal_watchdog_longest_millis;
}

bool native_barebean_Watchdog_arm(int32_t millis) {
    return hal_watchdog_start((uint32_t)millis);
}

void native_barebean_Watchdog_feed(Object *self) {
    (void)self;
    hal_watchdog_feed();
}

bool native_barebean_HardwareRandom_exists(void) {
    return hal_random_exists;
}

int32_t native_barebean_HardwareRandom_poll(void) {
    return hal_random_byte();
}

void native_barebean_Hal_sleepUntil(int64_t time) {
    if (hal_clock_nanos() < time) {
        thread_await_signals(0, time);
    }
}
