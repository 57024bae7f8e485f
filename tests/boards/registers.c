/*
 * Runs a chip's start-up code on this computer, with plain memory at the addresses of its registers.
 * An argument ADDRESS=VALUE sets a register beforehand, and an argument ADDRESS prints it afterwards.
 */
#include "hal/port.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static volatile uint32_t *register_named(const char *argument) {
    return (volatile uint32_t *)strtoul(argument, NULL, 0);
}

int main(int count, char **arguments) {
    void *peripherals = (void *)0x40000000;
    if (mmap(peripherals, 0x10001000, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
        peripherals) {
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
