/* The LM3S6965 has no source of noise, but the last bits of its ADC wander. */
#include "hal/random.h"

#include "hal/mmio.h"
#include "hal/seed.h"
#include "hal/wiring/wiring.h"

/* The chip has no ID of its own. The board's maker stores an Ethernet address in these. */
enum { FLASH_USER_REG0 = 0x400FE1E0, FLASH_USER_REG1 = 0x400FE1E4 };

enum { SYSCTL_RCGC0 = 0x400FE100, ADC_GATE = HAL_GATE(0, 16) };

/* Sequencer 2, which hal/adc leaves free. From reset, it is started by software. */
enum {
    ADC_ACTSS = 0x40038000,
    ADC_PSSI = 0x40038028,
    ADC_SSCTL2 = 0x40038084,
    ADC_SSFIFO2 = 0x40038088,
    ADC_SSFSTAT2 = 0x4003808C,
};

enum { SEQUENCER_2 = 1 << 2, SSCTL_END = 2, SSCTL_TEMPERATURE = 8, SSFSTAT_EMPTY = 1 << 8, SAMPLES = 512 };

const bool hal_random_exists = false;

int32_t hal_random_byte(void) {
    return HAL_UNSUPPORTED;
}

static bool convert(void) {
    mmio_write(ADC_PSSI, SEQUENCER_2);
    mmio_settle(ADC_SSFSTAT2, SSFSTAT_EMPTY, 0);
    return (mmio_read(ADC_SSFSTAT2) & SSFSTAT_EMPTY) == 0;
}

void seed_describe_chip(void) {
    seed_add(mmio_read(FLASH_USER_REG0));
    seed_add(mmio_read(FLASH_USER_REG1));

    bool in_use = (mmio_read(SYSCTL_RCGC0) >> ADC_GATE & 1) != 0;
    hal_gate_open(ADC_GATE);
    mmio_write(ADC_SSCTL2, SSCTL_END | SSCTL_TEMPERATURE);
    mmio_assign(ADC_ACTSS, SEQUENCER_2, true);
    for (uint32_t i = 0; i < SAMPLES && convert(); i++) {
        seed_add(mmio_read(ADC_SSFIFO2));
    }
    mmio_assign(ADC_ACTSS, SEQUENCER_2, false);
    if (!in_use) {
        hal_gate_close(ADC_GATE);
    }
}
