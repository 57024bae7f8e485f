/* The RP2040's ring oscillator, sampled twice for each bit: a pair that differs counts, which removes bias.
 */
#include "hal/random.h"

#include "hal/mmio.h"
#include "hal/seed.h"

enum { ROSC_RANDOMBIT = 0x4006001C };

/* The oscillator runs at about 6 MHz, and must drift for some cycles between samples. */
enum { CYCLES_BETWEEN_SAMPLES = 64 };

const bool hal_random_exists = true;

/* The bits so far, below a leading one. */
static uint32_t gathered = 1;

static uint32_t sample(void) {
    mmio_pause(ROSC_RANDOMBIT, CYCLES_BETWEEN_SAMPLES);
    return mmio_read(ROSC_RANDOMBIT) & 1;
}

int32_t hal_random_byte(void) {
    uint32_t first = sample();
    if (first != sample()) {
        gathered = gathered << 1 | first;
    }
    if (gathered <= UINT8_MAX) {
        return HAL_BUSY;
    }
    uint8_t byte = (uint8_t)gathered;
    gathered = 1;
    return byte;
}

/* The RP2040 has no ID. */
void seed_describe_chip(void) {}
