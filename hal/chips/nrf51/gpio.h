/* The nRF51's four GPIOTE channels, which serve edge listeners and PWM outputs alike. */
#pragma once

#include <stdint.h>

/* The channel that is set up for the pin, else a free one, else -1. */
int32_t nrf51_gpiote_channel(uint32_t pin);
