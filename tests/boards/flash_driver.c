/* Runs a flash driver on this computer, and prints its writes to registers. Reads give the argument's value.
 */
#include "hal/common/shared/flash_stall.h"
#include "hal/flash.h"
#include "hal/mmio.h"
#include <stdio.h>
#include <stdlib.h>

static uint32_t read_value;

uint32_t mmio_read(uint32_t address) {
    (void)address;
    return read_value;
}

void mmio_write(uint32_t address, uint32_t value) {
    printf("%x=%x ", address, value);
}

uint32_t stall_begin(void) {
    return 0;
}

void stall_end(uint32_t state) {
    (void)state;
}

void stall_perform(const StallOperation *operation) {
    printf(operation->is_half_word ? "%x:%x " : "%x=%x ", operation->address, operation->value);
}

int main(int count, char **arguments) {
    read_value = strtoul(arguments[1], NULL, 0);
    for (int i = 2; i < count; i++) {
        flash_erase_page(strtoul(arguments[i], NULL, 0), 0);
        putchar('\n');
    }
    flash_write_words(strtoul(arguments[2], NULL, 0), (uint32_t[]){0x11112222, 0x33334444}, 2);
    return 0;
}
