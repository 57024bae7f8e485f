/* For a board with no source of noise, and no ID. */
#include "hal/random.h"

#include "hal/seed.h"

const bool hal_random_exists = false;

int32_t hal_random_byte(void) {
    return HAL_UNSUPPORTED;
}

void seed_describe_chip(void) {}
