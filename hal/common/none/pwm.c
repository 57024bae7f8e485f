/* For a board with no PWM. No claim succeeds there, so nothing calls these. */
#include "hal/pwm.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

int32_t hal_pwm_start(HalPort port, uint32_t hertz) {
    return HAL_UNSUPPORTED;
}

void hal_pwm_write(HalPort port, uint32_t high, uint32_t period) {}
