/* The chip's source of noise. */
#pragma once

#include "hal/peripherals.h"

extern const bool hal_random_exists;

/* A random byte, or HAL_BUSY. Asking starts the source. */
int32_t hal_random_byte(void);
