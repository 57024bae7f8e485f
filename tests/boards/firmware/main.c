#include "hal/system.h"
#include "tests/boards/firmware/check.h"
#include "vm/model/parts.h"
#include "vm/vm.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static volatile uint32_t signals;
static volatile uint32_t initialized = 1234567;
static volatile uint32_t zeroed;

int check_read(void) {
    int byte;
    while ((byte = hal_console_read()) == HAL_CONSOLE_EMPTY) {
        hal_idle();
        hal_signals_take();
    }
    return byte;
}

void check_print(const char *text) {
    hal_console_write(HAL_STDOUT, (const uint8_t *)text, strlen(text));
}

void check_report(const char *name, int64_t value) {
    char digits[24] = {0};
    char *start = &digits[sizeof digits - 1];
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *--start = '\n';
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    check_print(name);
    check_print(value < 0 ? "=-" : "=");
    check_print(start);
}

static void check_start(const VmRegions *regions, int64_t start_nanos) {
    check_report("start_nanos", start_nanos);
    check_report("initialized", initialized);
    check_report("zeroed", zeroed);
    check_report("heap_size", regions->heap_size);
    check_report("method_area_size", regions->method_area_size);
    memset(regions->heap, 0xFF, regions->heap_size);
    memset(regions->method_area, 0xFF, regions->method_area_size);
    check_report("errno_at_start", errno);
    check_report("overflow_sets_errno", strtol("99999999999", NULL, 10) > 0 && errno == ERANGE);
    check_report("still_zeroed", zeroed);
    volatile float half = 0.5F;
    volatile double third = 1.0 / 3;
    check_report("floating", (int64_t)(half * 6.0F * third * 1000));
    if (regions->archive_capacity > 0) {
        check_report("archive_byte", regions->archive[0]);
    }
}

/* Copies input to stdout, and every hundredth byte to stderr too. Its pauses let the buffer fill. */
static void check_echo(void) {
    uint32_t count = 0;
    for (int value; (value = check_read()) != HAL_CONSOLE_END; count++) {
        uint8_t byte = (uint8_t)value;
        hal_console_write(HAL_STDOUT, &byte, 1);
        if (count % 100 == 0) {
            hal_console_write(HAL_STDERR, &byte, 1);
        }
        if (count % 1000 == 0) {
            check_sleep_until(hal_clock_nanos() + 30000000);
        }
    }
}

static void check_streams(void) {
    check_print("out\xFF");
    hal_console_write(HAL_STDERR, (const uint8_t *)"err", 3);
    check_print("out\n");
    hal_exit(check_read());
}

const VmParts vm_parts = {0};

_Noreturn void vm_run(const VmRegions *regions) {
    int64_t start_nanos = hal_clock_nanos();
    hal_signals_attach(&signals);
    check_print("ready\n");
    switch (check_read()) {
    case 'b':
        check_start(regions, start_nanos);
        break;
    case 'c':
        check_clock();
        break;
    case 'd':
        check_doubles();
        break;
    case 'e':
        check_echo();
        break;
    case 'f':
        check_fault(check_read());
        break;
    case 'i':
        check_interrupts();
        break;
    case 'l':
        check_long_sleep();
        break;
    case 'r':
        hal_system_reset();
    case 's':
        check_streams();
        break;
    case 't':
        check_real_time();
        break;
    case 'y':
        for (;;) {
            check_print("yes\n");
        }
    default:
        break;
    }
    hal_exit(0);
}

void vm_report_fault(const uint32_t saved_registers[8], uintptr_t lr, uintptr_t pc) {
    (void)lr, (void)pc;
    check_report("r4", saved_registers[0]);
    check_report("r11", saved_registers[7]);
}
