/* The LM3S6965 has no source of noise, but the last bits of its ADC wander. */
#include "hal/random.h"

#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"
#include "hal/seed.h"
#include "hal/wiring.h"

enum { SAMPLES = 512 };

const bool hal_random_exists = false;

int32_t hal_random_byte(void) {
    return HAL_UNSUPPORTED;
}

/* With sequencer 2, which adc.c leaves free. From reset, it is started by software. */
static bool convert(void) {
    mmio_write(ADC_PSSI, SEQUENCER_2);
    mmio_settle(ADC_SSFSTAT2, SSFSTAT_EMPTY, 0);
    return (mmio_read(ADC_SSFSTAT2) & SSFSTAT_EMPTY) == 0;
}

void seed_describe_chip(void) {
    /* The chip has no ID of its own. The board's maker stores an Ethernet address in these. */
    seed_add(mmio_read(SYSCTL_USER_REG0));
    seed_add(mmio_read(SYSCTL_USER_REG1));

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
