#include "hal/ports.h"
#include "hal/pwm.h"

static uint32_t frequencies[HAL_MOST_UNITS];

int32_t hal_pwm_start(HalPort port, uint32_t hertz) {
    if (hertz != frequencies[port.unit] && hal_port_is_shared(port)) {
        return HAL_IN_USE;
    }
    int32_t period = pwm_start_counter(port, hertz);
    if (period > 0) {
        frequencies[port.unit] = hertz;
    }
    return period;
}
