/*
 * The nRF51 has no PWM block. Instead two compare events of TIMER1 or TIMER2 toggle a pin, through two PPI
 * channels and a GPIOTE task. A missed toggle would invert the signal, so the timer stands still while
 * it is changed. It then goes on from its count: starting afresh would let frequent changes keep the pin
 * high.
 */
#include "hal/pwm.h"

#include "board.h"
#include "hal/chips/nrf51/gpio.h"
#include "hal/chips/nrf51/registers.h"
#include "hal/gpio.h"
#include "hal/mmio.h"
#include "hal/ports.h"

/* A timer that counts slowly runs on a clock of 1 MHz, and takes its tasks by that. */
enum { STOPPING_CYCLES = CHIP_PERIPHERAL_HZ / 1000000 };

enum {
    PPI_CHENSET = 0x4001F504,
    PPI_CHENCLR = 0x4001F508,
    PPI_CH0_EEP = 0x4001F510,
    PPI_CH0_TEP = 0x4001F514
};

static uint32_t timer(HalPort port) {
    return 0x40009000U + 0x1000U * port.unit;
}

static uint32_t ppi_channels(HalPort port) {
    return 3U << 2 * port.unit;
}

/* Unless Nordic's unlisted register is set while it runs, a timer's events can be lost on their way to
 * GPIOTE. */
static void run_timer(HalPort port) {
    mmio_write(timer(port) + TIMER_ANOMALY_73, 1);
    mmio_write(timer(port) + TIMER_START, 1);
}

static void halt_timer(HalPort port) {
    mmio_write(timer(port) + TIMER_STOP, 1);
    mmio_pause(timer(port) + TIMER_CC2, STOPPING_CYCLES);
    mmio_write(timer(port) + TIMER_ANOMALY_73, 0);
}

/* A task takes its first level only when it is set up afresh. Meanwhile the pin has that level from GPIO. */
static void restart_task(uint32_t pin, int32_t channel, bool high) {
    hal_gpio_configure(pin, HAL_GPIO_PUSH_PULL, high);
    mmio_write(GPIOTE_CONFIG(channel), 0);
    mmio_write(GPIOTE_CONFIG(channel), GPIOTE_MODE_TASK | pin << GPIOTE_PSEL_SHIFT |
                                           HAL_BOTH_EDGES << GPIOTE_POLARITY_SHIFT |
                                           (high ? GPIOTE_OUTINIT_HIGH : 0));
}

static void stop(HalPort port) {
    halt_timer(port);
    mmio_write(timer(port) + TIMER_CLEAR, 1);
    mmio_write(PPI_CHENCLR, ppi_channels(port));
    mmio_write(GPIOTE_CONFIG(nrf51_gpiote_channel(port.pins[0])), 0);
}

int32_t pwm_start_counter(HalPort port, uint32_t hertz) {
    uint32_t clocks = divide_nearest(CHIP_PERIPHERAL_HZ, hertz);
    int32_t channel = nrf51_gpiote_channel(port.pins[0]);
    if (clocks < PWM_SHORTEST_PERIOD || channel < 0) {
        return channel < 0 ? HAL_IN_USE : HAL_OUT_OF_RANGE;
    }
    uint32_t prescaler = 0;
    while (divide_nearest(clocks, 1U << prescaler) > PWM_LONGEST_PERIOD) {
        prescaler++;
    }
    halt_timer(port);
    mmio_write(timer(port) + TIMER_PRESCALER, prescaler);
    mmio_write(timer(port) + TIMER_SHORTS, SHORTS_COMPARE1_CLEAR);
    for (uint32_t event = 0; event < 2; event++) {
        uint32_t offset = 8 * (2U * port.unit + event);
        mmio_write(PPI_CH0_EEP + offset, timer(port) + TIMER_COMPARE0 + 4 * event);
        mmio_write(PPI_CH0_TEP + offset, GPIOTE_OUT(channel));
    }
    mmio_write(PPI_CHENSET, ppi_channels(port));
    hal_port_connect(port, HAL_PWM, stop);
    return (int32_t)divide_nearest(clocks, 1U << prescaler);
}

void hal_pwm_write(HalPort port, uint32_t high, uint32_t period) {
    halt_timer(port);
    mmio_write(timer(port) + TIMER_CAPTURE2, 1);
    uint32_t count = mmio_read(timer(port) + TIMER_CC2);
    if (count >= period) {
        mmio_write(timer(port) + TIMER_CLEAR, 1);
        count = 0;
    }
    mmio_write(timer(port) + TIMER_CC0, high);
    mmio_write(timer(port) + TIMER_CC1, period);
    restart_task(port.pins[0], nrf51_gpiote_channel(port.pins[0]), count < high);
    if (high > 0 && high < period) {
        run_timer(port);
    }
}
