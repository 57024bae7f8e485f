/* The nRF51's four GPIOTE channels, which serve edge listeners and PWM outputs alike. */
#pragma once

#include <stdint.h>

#define GPIOTE_OUT(channel) (0x40006000U + 4 * (uint32_t)(channel))
#define GPIOTE_CONFIG(channel) (0x40006510U + 4 * (uint32_t)(channel))

enum {
    GPIOTE_MODE_EVENT = 1,
    GPIOTE_MODE_TASK = 3,
    GPIOTE_PSEL_SHIFT = 8,
    GPIOTE_POLARITY_SHIFT = 16,
    GPIOTE_OUTINIT_HIGH = 1 << 20,
};

/* The channel that is set up for the pin, else a free one, else -1. */
int32_t nrf51_gpiote_channel(uint32_t pin);
