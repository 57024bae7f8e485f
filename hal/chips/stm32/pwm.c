/* Timers 1 to 4 of the STM32F1 and F4, in PWM mode 1. A new width waits for the next period. */
#include "hal/pwm.h"

#include "hal/chips/stm32/registers.h"
#include "hal/chips/stm32/timer.h"
#include "hal/mmio.h"
#include "hal/ports.h"

static uint32_t channel_of(HalPort port) {
    return (uint32_t)hal_wiring_channel(port.pins[0], HAL_PWM, 0, port.unit);
}

static void stop(HalPort port) {
    const HalUnit *unit = &hal_pwm_units[port.unit];
    mmio_assign(unit->base + TIM_CCER, 1U << 4 * channel_of(port), false);
    hal_pwm_write(port, 0, 0);
    if (!hal_port_is_shared(port)) {
        hal_gate_close(unit->gate);
    }
}

int32_t pwm_start_counter(HalPort port, uint32_t hertz) {
    const HalUnit *unit = &hal_pwm_units[port.unit];
    uint32_t clocks = divide_nearest(unit->hertz, hertz);
    if (clocks < PWM_SHORTEST_PERIOD) {
        return HAL_OUT_OF_RANGE;
    }
    uint32_t prescale = divide_up(clocks, PWM_LONGEST_PERIOD);
    uint32_t period = divide_nearest(clocks, prescale);
    uint32_t channel = channel_of(port);
    hal_gate_open(unit->gate);
    mmio_write(unit->base + TIM_PSC, prescale - 1);
    mmio_write(unit->base + TIM_ARR, period - 1);
    mmio_change(unit->base + TIM_CCMR1 + channel / 2 * 4, 0xFFU << channel % 2 * 8,
                (uint32_t)(CCMR_PWM1 | CCMR_OCPE) << channel % 2 * 8);
    mmio_assign(unit->base + TIM_CCER, 1U << 4 * channel, true);
    if (port.unit == STM32_TIM1) {
        mmio_write(unit->base + TIM_BDTR, BDTR_MOE);
    }
    if ((mmio_read(unit->base + TIM_CR1) & CR1_CEN) == 0) {
        mmio_write(unit->base + TIM_EGR, EGR_UG);
        mmio_write(unit->base + TIM_CR1, CR1_CEN | CR1_ARPE);
    }
    hal_port_connect(port, HAL_PWM, stop);
    return (int32_t)period;
}

void hal_pwm_write(HalPort port, uint32_t high, uint32_t period) {
    (void)period;
    mmio_write(hal_pwm_units[port.unit].base + TIM_CCR1 + 4 * channel_of(port), high);
}
