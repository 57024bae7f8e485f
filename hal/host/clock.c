/* The host port's clock and alarm, in real time. */
#include "hal/hal.h"
#include "hal/host/host.h"
#include "hal/interrupt.h"
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

int64_t (*hal_clock_sampler)(int64_t now);

#define NANOS_PER_SECOND 1000000000LL

/* A longer wait is made in steps, so that its seconds fit a 32-bit time_t. */
#define LONGEST_WAIT_NANOS (3600 * NANOS_PER_SECOND)

static int64_t start_nanos;
static int64_t alarm_nanos = INT64_MAX;
static int64_t wake_up_nanos = INT64_MAX;
static int timer;

int64_t hal_clock_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOS_PER_SECOND + now.tv_nsec - start_nanos;
}

static void check_alarm(void) {
    int64_t now = hal_clock_nanos();
    if (alarm_nanos <= now) {
        alarm_nanos = INT64_MAX;
        hal_signals_raise(HAL_SIGNAL_ALARM);
    }
    int64_t wait = alarm_nanos - now < LONGEST_WAIT_NANOS ? alarm_nanos - now : LONGEST_WAIT_NANOS;
    wake_up_nanos = now + wait;
    struct itimerspec setting = {
        .it_value = {(time_t)(wait / NANOS_PER_SECOND), (long)(wait % NANOS_PER_SECOND)}};
    timerfd_settime(timer, 0, &setting, NULL);
}

static void *watch_timer(void *unused) {
    for (;;) {
        uint64_t expirations;
        if (read(timer, &expirations, sizeof expirations) > 0) {
            uint32_t state = hal_critical_enter();
            check_alarm();
            hal_critical_leave(state);
        }
    }
    return unused;
}

void hal_alarm_set(int64_t nanos) {
    uint32_t state = hal_critical_enter();
    alarm_nanos = nanos;
    if (nanos < wake_up_nanos || nanos <= hal_clock_nanos()) {
        check_alarm();
    }
    hal_critical_leave(state);
}

void host_clock_start(void) {
    start_nanos = hal_clock_nanos();
    timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    if (timer < 0) {
        host_fail("Cannot create a timer");
    }
    host_thread_start(watch_timer);
}
