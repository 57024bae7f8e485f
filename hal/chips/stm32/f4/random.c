/* The STM32F4's RNG. As its manual asks, the first word is not used, nor one that repeats the last. */
#include "hal/random.h"

#include "hal/chips/stm32/random.h"

enum { UNIQUE_ID = 0x1FFF7A10 };

enum { RNG_CR = 0x50060800, RNG_SR = 0x50060804, RNG_DR = 0x50060808, RNG_GATE = HAL_GATE(AHB2, 6) };

enum { CR_RNGEN = 1 << 2, SR_DRDY = 1, SR_SECS = 1 << 2, SR_SEIS = 1 << 6 };

const bool hal_random_exists = true;

/* 0 until a first word has been seen. */
static uint32_t previous;

int32_t hal_random_byte(void) {
    hal_gate_open(RNG_GATE);
    uint32_t status = mmio_read(RNG_SR);
    if ((status & (SR_SECS | SR_SEIS)) != 0) {
        mmio_write(RNG_SR, 0);
        mmio_write(RNG_CR, 0);
        previous = 0;
        return HAL_BUSY;
    }
    mmio_write(RNG_CR, CR_RNGEN);
    if ((status & SR_DRDY) == 0) {
        return HAL_BUSY;
    }
    uint32_t word = mmio_read(RNG_DR);
    bool usable = previous != 0 && word != previous;
    previous = word;
    return usable ? (uint8_t)word : HAL_BUSY;
}

uint64_t hal_chip_id(void) {
    return stm32_fold_unique_id(UNIQUE_ID);
}

void seed_describe_chip(void) {
    stm32_add_unique_id(UNIQUE_ID);
}
