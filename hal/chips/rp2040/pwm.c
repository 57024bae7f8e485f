/* The RP2040's eight PWM slices. A new width or period waits for the counter to wrap. */
#include "hal/pwm.h"

#include "board.h"
#include "hal/chips/rp2040/registers.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { PWM_CSR = 0x00, PWM_DIV = 0x04, PWM_CTR = 0x08, PWM_CC = 0x0C, PWM_TOP = 0x10 };

enum { CSR_EN = 1, DIV_INT_SHIFT = 4, LARGEST_DIVISOR = 255 };

static uint32_t slice(HalPort port) {
    return 0x40050000U + 0x14U * port.unit;
}

static void stop(HalPort port) {
    hal_pwm_write(port, 0, 0);
    if (!hal_port_is_shared(port)) {
        mmio_write(slice(port) + PWM_CSR, 0);
        mmio_write(slice(port) + PWM_CTR, 0);
    }
}

int32_t pwm_start_counter(HalPort port, uint32_t hertz) {
    uint32_t clocks = divide_nearest(CHIP_CORE_HZ, hertz);
    /* A whole divisor, because a fraction would make the ticks uneven. */
    uint32_t divisor = divide_up(clocks, PWM_LONGEST_PERIOD);
    if (clocks < PWM_SHORTEST_PERIOD || divisor > LARGEST_DIVISOR) {
        return HAL_OUT_OF_RANGE;
    }
    uint32_t period = divide_nearest(clocks, divisor);
    hal_gate_open(PWM_GATE);
    mmio_write(slice(port) + PWM_DIV, divisor << DIV_INT_SHIFT);
    mmio_write(slice(port) + PWM_TOP, period - 1);
    mmio_write(slice(port) + PWM_CSR, CSR_EN);
    hal_port_connect(port, HAL_PWM, stop);
    return (int32_t)period;
}

void hal_pwm_write(HalPort port, uint32_t high, uint32_t period) {
    (void)period;
    uint32_t shift = port.pins[0] % 2U * 16;
    mmio_change(slice(port) + PWM_CC, 0xFFFFU << shift, high << shift);
}
