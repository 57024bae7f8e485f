/* Checks of the clock and the alarm. */
#include "board.h"
#include "tests/boards/firmware/check.h"

#define SECOND 1000000000LL

int64_t check_sleep_until(int64_t nanos) {
    hal_alarm_set(nanos);
    do {
        hal_idle();
    } while (!(hal_signals_take() & HAL_SIGNAL_ALARM));
    return hal_clock_nanos() - nanos;
}

static uint32_t next_random(void) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return state;
}

static void run_instructions(uint32_t count) {
#ifdef __arm__
    uint32_t turns = count / 2;
    __asm__ volatile(".syntax unified\n 1: subs %0, #1\n bne 1b" : "+l"(turns) : : "cc");
#else
    (void)count;
#endif
}

static void report_lateness(int sleeps, uint32_t longest_shift) {
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (int i = 0; i < sleeps; i++) {
        uint32_t shift = 32 - longest_shift + (next_random() >> 16) % longest_shift;
        int64_t late = check_sleep_until(hal_clock_nanos() + (next_random() >> shift));
        least = late < least ? late : least;
        most = late > most ? late : most;
    }
    check_report("least_late", least);
    check_report("most_late", most);
}

static void report_reads(int reads) {
    int64_t first = hal_clock_nanos();
    int64_t last = first;
    int backwards = 0;
    for (int i = 0; i < reads; i++) {
        int64_t now = hal_clock_nanos();
        backwards += now < last;
        last = now;
    }
    check_report("backwards", backwards);
    check_report("nanos_a_read", (last - first) / reads);
}

static bool alarm_rings_by(int64_t nanos) {
    while (hal_clock_nanos() < nanos) {
    }
    return hal_signals_take() & HAL_SIGNAL_ALARM;
}

/* For a run in which an instruction is a nanosecond. */
void check_clock(void) {
    /* The end of the input comes by interrupt, at a moment that is not counted. */
    while (check_read() != HAL_CONSOLE_END) {
    }
    int64_t start = hal_clock_nanos();
    run_instructions(1000000);
    check_report("million_instructions", hal_clock_nanos() - start);
    report_reads(2000);
    report_lateness(300, 32);

    hal_alarm_set(0);
    check_report("past_rings", alarm_rings_by(0));
    start = hal_clock_nanos();
    hal_alarm_set(start + 20000);
    hal_alarm_set(INT64_MAX);
    check_report("cancelled_rings", alarm_rings_by(start + 40000));
    hal_alarm_set(start + 60000);
    hal_alarm_set(start + 100000);
    check_report("postponed_rings_early", alarm_rings_by(start + 80000));
    check_report("postponed_rings", alarm_rings_by(start + 120000));
    check_report("rings_twice", alarm_rings_by(start + 240000));

    /* Alarms that go off while the core is busy must not cost the clock time. */
    start = hal_clock_nanos();
    for (int i = 0; i < 20; i++) {
        hal_alarm_set(hal_clock_nanos() + 10000);
        run_instructions(50000);
    }
    check_report("million_with_alarms", hal_clock_nanos() - start);
}

/* Past the wrap of every counter: the slowest takes 4,295 seconds. Where the machine has a second counter,
   that shows whether the clock missed a wrap. */
void check_long_sleep(void) {
#ifdef CHIP_IS_LM3S
    volatile struct { uint32_t LOAD, VALUE, CTL; } *watchdog = (void *)0x40000000;

    watchdog->LOAD = UINT32_MAX;
    watchdog->CTL = 1;
    int64_t start = hal_clock_nanos();
    check_sleep_until(start + 60 * SECOND);
    check_report("drift", hal_clock_nanos() - start - ~watchdog->VALUE * (SECOND / CHIP_CORE_HZ));
    watchdog->LOAD = 0;
#endif
    /* Counted time leaps ahead while the board waits for its command. */
    int64_t deadline = (hal_clock_nanos() / SECOND + 4400) * SECOND;
    check_report("late", check_sleep_until(deadline));
#ifdef CHIP_IS_MPS2
    const volatile uint32_t *hundredths = (void *)0x40028014;
    check_report("drift", deadline - *hundredths * (SECOND / 100));
#endif
}

void check_real_time(void) {
    report_lateness(100, 21);
    report_reads(2000);
    check_report("late", check_sleep_until(hal_clock_nanos() + SECOND * 3 / 4));
}
