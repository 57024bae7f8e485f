/* The STM32F100 has no source of noise, but its slow RC oscillator takes a varying time to start. */
#include "hal/random.h"

#include "hal/chips/stm32/random.h"

enum { UNIQUE_ID = 0x1FFFF7E8 };

/* A start takes up to 85 microseconds, which is some hundreds of polls. */
enum { STARTS = 128, MOST_POLLS = 1000 };

const bool hal_random_exists = false;

int32_t hal_random_byte(void) {
    return HAL_UNSUPPORTED;
}

static uint32_t polls_to_switch(bool on) {
    mmio_assign(RCC_CSR, CSR_LSION, on);
    uint32_t polls = 0;
    while (polls < MOST_POLLS && ((mmio_read(RCC_CSR) & CSR_LSIRDY) != 0) != on) {
        polls++;
    }
    return polls;
}

uint64_t hal_chip_id(void) {
    return stm32_fold_unique_id(UNIQUE_ID);
}

void seed_describe_chip(void) {
    stm32_add_unique_id(UNIQUE_ID);
    /* An oscillator that runs already is the watchdog's or the program's, and is left to them. */
    for (uint32_t i = 0; i < STARTS && (mmio_read(RCC_CSR) & (CSR_LSION | CSR_LSIRDY)) == 0; i++) {
        uint32_t starting = polls_to_switch(true);
        seed_add(starting << 16 | polls_to_switch(false));
    }
}
