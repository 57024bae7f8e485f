/* Checks of faults, interrupts and double arithmetic. */
#include "board.h"
#include "hal/interrupt.h"
#include "hal/system.h"
#include "tests/boards/firmware/check.h"
#include <string.h>

#ifdef __arm__
static uint32_t recurse(uint32_t depth) {
    volatile uint32_t frame[8] = {depth};
    return depth == UINT32_MAX ? 0 : recurse(depth + 1) + frame[0];
}

void check_fault(int kind) {
    static const uint32_t constant = 5;
    volatile uint32_t *volatile in_flash = (volatile uint32_t *)&constant;
    if (kind == 'u') {
        __asm__ volatile(
            ".syntax unified\n movs r4, #111\n mov r11, r4\n movs r4, #44\n movs r2, #2\n udf #0");
    } else if (kind == 'w') {
        *in_flash = 6;
    } else if (kind == 'p') {
        hal_system_protect_flash(false);
        *in_flash = 6;
    } else if (kind == 's') {
        recurse(0);
    }
    check_print("survived\n");
}
#else
void check_fault(int kind) {
    /* A read past the end of an object, for the sanitizers to find. */
    static const char letters[4] = "abc";
    check_report("letter", letters[kind]);
}
#endif

static int handled[2];
static HalInterrupt interrupts[2];

static void count_interrupt(HalInterrupt *interrupt) {
    handled[interrupt - interrupts]++;
    hal_signals_raise(HAL_SIGNAL_FIRST_PERIPHERAL);
}

void check_interrupts(void) {
    enum { FIRST = 17, SECOND = 25 };

    HalInterrupt spare;
    check_report("attached", hal_interrupt_attach(&interrupts[0], FIRST, count_interrupt) &&
                                 hal_interrupt_attach(&interrupts[1], SECOND, count_interrupt));
    check_report("attached_twice", hal_interrupt_attach(&spare, FIRST, count_interrupt));
    check_report("attached_past_the_last", hal_interrupt_attach(&spare, CHIP_IRQ_COUNT, count_interrupt));
    hal_interrupt_trigger(FIRST);
    hal_interrupt_trigger(SECOND);
    check_report("signalled", (hal_signals_take() & HAL_SIGNAL_FIRST_PERIPHERAL) != 0);
    hal_interrupt_disable(SECOND);
    hal_interrupt_trigger(SECOND);
    hal_interrupt_enable(SECOND);
    hal_interrupt_detach(&interrupts[0]);
    hal_interrupt_trigger(FIRST);
    hal_interrupt_trigger(SECOND);
    check_report("first", handled[0]);
    check_report("second", handled[1]);
}

static bool read_double(double *value) {
    uint8_t bytes[sizeof *value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        int byte = check_read();
        if (byte == HAL_CONSOLE_END) {
            return false;
        }
        bytes[i] = (uint8_t)byte;
    }
    memcpy(value, bytes, sizeof bytes);
    return true;
}

/* Reads pairs of doubles, and writes the sum and the difference of each. */
void check_doubles(void) {
    double a;
    double b;
    while (read_double(&a) && read_double(&b)) {
        double results[] = {a + b, a - b};
        hal_console_write(HAL_STDOUT, (const uint8_t *)results, sizeof results);
    }
}
