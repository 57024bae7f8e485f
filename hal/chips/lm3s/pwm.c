/* The LM3S6965's three PWM generators. They share one prescaler, fixed where a servo's 50 Hz just fits. */
#include "hal/pwm.h"

#include "board.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { PWM_ENABLE = 0x40028008, TICK_HERTZ = CHIP_CORE_HZ / 16 };

/* A generator's registers. Those of output B follow those of A. */
enum { PWM_CTL = 0x00, PWM_LOAD = 0x10, PWM_CMPA = 0x18, PWM_GENA = 0x20, CTL_ENABLE = 1 };

/* What an output does at each event, as the counter runs down. */
enum { GO_LOW = 2, GO_HIGH = 3, AT_ZERO = 0, AT_LOAD = 2, AT_COMPARE_A = 6, AT_COMPARE_B = 10 };

static uint32_t generator(HalPort port) {
    return 0x40028040U + 0x40U * port.unit;
}

static uint32_t output(HalPort port) {
    return (uint32_t)hal_wiring_channel(port.pins[0], HAL_PWM, 0, port.unit);
}

static void stop(HalPort port) {
    mmio_assign(PWM_ENABLE, 1U << (2 * port.unit + output(port)), false);
    mmio_write(generator(port) + PWM_GENA + 4 * output(port), GO_LOW << AT_LOAD);
    if (!hal_port_is_shared(port)) {
        mmio_write(generator(port) + PWM_CTL, 0);
    }
}

int32_t pwm_start_counter(HalPort port, uint32_t hertz) {
    uint32_t period = divide_nearest(TICK_HERTZ, hertz);
    if (period < PWM_SHORTEST_PERIOD || period > PWM_LONGEST_PERIOD) {
        return HAL_OUT_OF_RANGE;
    }
    mmio_change(SYSCTL_RCC, RCC_PWMDIV, RCC_USEPWMDIV | RCC_PWMDIV_16);
    hal_gate_open(PWM_GATE);
    mmio_write(generator(port) + PWM_LOAD, period - 1);
    mmio_write(generator(port) + PWM_CTL, CTL_ENABLE);
    hal_port_connect(port, HAL_PWM, stop);
    return (int32_t)period;
}

void hal_pwm_write(HalPort port, uint32_t high, uint32_t period) {
    uint32_t which = output(port);
    uint32_t actions = (high == 0 ? GO_LOW : GO_HIGH) << AT_LOAD;
    if (high > 0 && high < period) {
        mmio_write(generator(port) + PWM_CMPA + 4 * which, period - 1 - high);
        /* A match at zero is ignored in favour of the action for zero. */
        actions |= GO_LOW << (which == 0 ? AT_COMPARE_A : AT_COMPARE_B) | GO_LOW << AT_ZERO;
    }
    mmio_write(generator(port) + PWM_GENA + 4 * which, actions);
    /* A disabled output is low at once, whatever the generator did last. */
    mmio_assign(PWM_ENABLE, 1U << (2 * port.unit + which), high > 0);
}
