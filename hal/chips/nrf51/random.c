/* The nRF51's RNG, with bias correction. It stops after each byte, to save power. */
#include "hal/random.h"

#include "hal/chips/nrf51/registers.h"
#include "hal/identity.h"
#include "hal/mmio.h"
#include "hal/seed.h"

enum {
    RNG_START = 0x4000D000,
    RNG_VALRDY = 0x4000D100,
    RNG_SHORTS = 0x4000D200,
    RNG_CONFIG = 0x4000D504,
    RNG_VALUE = 0x4000D508,
};

enum { SHORTS_VALRDY_STOP = 1, CONFIG_DERCEN = 1 };

const bool hal_random_exists = true;

static bool started;

int32_t hal_random_byte(void) {
    if (!started) {
        mmio_write(RNG_CONFIG, CONFIG_DERCEN);
        mmio_write(RNG_SHORTS, SHORTS_VALRDY_STOP);
        mmio_write(RNG_VALRDY, 0);
        mmio_write(RNG_START, 1);
        started = true;
    }
    if (mmio_read(RNG_VALRDY) == 0) {
        return HAL_BUSY;
    }
    started = false;
    return (uint8_t)mmio_read(RNG_VALUE);
}

uint64_t hal_chip_id(void) {
    return (uint64_t)mmio_read(FICR_DEVICEID_1) << 32 | mmio_read(FICR_DEVICEID_0);
}

void seed_describe_chip(void) {
    seed_add(mmio_read(FICR_DEVICEID_0));
    seed_add(mmio_read(FICR_DEVICEID_1));
}
