/* The start-up and the output of a twin, on any of the emulated cores. */
#include "bench/twin/twin.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CPACR (*(volatile uint32_t *)0xE000ED88)

enum { CPACR_FPU_ACCESS = 0xF << 20 };

enum { SYS_WRITEC = 0x03, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026, STATUS_FAULT = 70 };

extern char twin_data[], twin_data_end[], twin_data_in_flash[], twin_stack_end[];

int main(void);

static void call_host(int operation, const void *block) {
    __asm__ volatile("mov r0, %0; mov r1, %1; bkpt 0xAB"
                     :
                     : "r"(operation), "r"(block)
                     : "r0", "r1", "memory");
}

void _exit(int status) {
    for (;;) {
        call_host(SYS_EXIT_EXTENDED, (int[]){APPLICATION_EXIT, status});
    }
}

static void fault(void) {
    _exit(STATUS_FAULT);
}

/* The emulators start with RAM cleared. */
void twin_start(void) {
#ifdef __ARM_FP
    CPACR |= CPACR_FPU_ACCESS;
#endif
    memcpy(twin_data, twin_data_in_flash, twin_data_end - twin_data);
    _exit(main());
}

__attribute__((section(".vectors"))) void *const twin_vectors[] = {twin_stack_end, twin_start, fault, fault};

/* The meter counts from one call of this to the next. */
KERNEL void twin_mark(void) {}

void twin_measure(const char *name, int (*kernel)(int), int size) {
    twin_mark();
    int result = kernel(size);
    twin_mark();
    char line[80];
    snprintf(line, sizeof line, "%s %d\n", name, result);
    for (const char *next = line; *next != '\0'; next++) {
        call_host(SYS_WRITEC, next);
    }
}
