#include "bench/twin/twin.h"

#include <stdio.h>

/* The FPGA's 25 MHz counter. An instruction takes one nanosecond. */
#define FPGA_COUNTER (*(volatile unsigned *)0x40028018)
#define END_OF_RAM ((void *)0x20400000)

enum { INSTRUCTIONS_PER_TICK = 40 };

void _start(void);

__attribute__((section(".vectors"))) void *const vectors[] = {END_OF_RAM, _start};

void twin_measure(const char *name, int (*kernel)(int), int size) {
    unsigned start = FPGA_COUNTER;
    int result = kernel(size);
    unsigned ticks = FPGA_COUNTER - start;
    printf("%s %u %d\n", name, ticks * INSTRUCTIONS_PER_TICK, result);
}
