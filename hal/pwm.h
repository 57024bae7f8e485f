/* Pulse-width modulation. A unit is one counter, whose outputs share its frequency. */
#pragma once

#include "hal/peripherals.h"

/*
 * Starts an output, or changes its frequency, and returns the period in ticks. hal_pwm_write must follow at
 * once. Fails with HAL_OUT_OF_RANGE, or with HAL_IN_USE if another pin needs the counter as it is.
 */
int32_t hal_pwm_start(HalPort port, uint32_t hertz);

/* Makes the pin high for the first `high` ticks of each period. */
void hal_pwm_write(HalPort port, uint32_t high, uint32_t period);

/* The chip's part of hal_pwm_start. It changes nothing if it fails. */
int32_t pwm_start_counter(HalPort port, uint32_t hertz);

/* With two ticks an output can still be half on. The longest leaves room for a width that equals it. */
enum { PWM_SHORTEST_PERIOD = 2, PWM_LONGEST_PERIOD = 0xFFFF };
