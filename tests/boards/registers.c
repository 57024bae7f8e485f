/*
 * Runs a chip's start-up code on this computer, with plain memory at the addresses of its registers.
 * An argument ADDRESS=VALUE sets a register beforehand, and an argument ADDRESS prints it afterwards.
 */
#include "hal/mmio.h"
#include "hal/port.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static volatile uint32_t *register_named(const char *argument) {
    return (volatile uint32_t *)strtoul(argument, NULL, 0);
}

uint32_t mmio_read(uint32_t address) {
    return *(volatile uint32_t *)address;
}

void mmio_write(uint32_t address, uint32_t value) {
    *(volatile uint32_t *)address = value;
}

bool ccm_is_at(uintptr_t start) {
    (void)start;
    return false;
}

static bool map(uint32_t address, uint32_t size) {
    void *start = (void *)address;
    return mmap(start, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == start;
}

int main(int count, char **arguments) {
    if (!map(0x40000000, 0x10001000) || !map(0xE0000000, 0x100000)) {
        return 1;
    }
    for (int i = 1; i < count; i++) {
        const char *value = strchr(arguments[i], '=');
        if (value != NULL) {
            *register_named(arguments[i]) = strtoul(value + 1, NULL, 0);
        }
    }
    chip_start();
    console_uart_start();
    for (int i = 1; i < count; i++) {
        if (strchr(arguments[i], '=') == NULL) {
            printf("%u\n", *register_named(arguments[i]));
        }
    }
    return 0;
}
