/* The RP2040's user bank. An open drain is a low output whose driver is switched on and off. */
#include "hal/gpio.h"

#include "hal/chips/rp2040/registers.h"
#include "hal/mmio.h"

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    uint32_t bit = 1U << pin;
    if (mode == HAL_GPIO_PUSH_PULL) {
        return (HalGpioAccess){SIO_GPIO_IN, bit, SIO_GPIO_OUT_SET, bit, SIO_GPIO_OUT_CLR, bit};
    }
    return (HalGpioAccess){SIO_GPIO_IN, bit, SIO_GPIO_OE_CLR, bit, SIO_GPIO_OE_SET, bit};
}

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    bool drives = mode == HAL_GPIO_PUSH_PULL || (mode == HAL_GPIO_OPEN_DRAIN && !high);
    mmio_write(drives && high ? SIO_GPIO_OUT_SET : SIO_GPIO_OUT_CLR, 1U << pin);
    mmio_write(drives ? SIO_GPIO_OE_SET : SIO_GPIO_OE_CLR, 1U << pin);
    mmio_write(PADS_GPIO(pin), PAD_DIGITAL | (mode == HAL_GPIO_PULL_UP ? PAD_PUE : 0) |
                                   (mode == HAL_GPIO_PULL_DOWN ? PAD_PDE : 0));
    mmio_write(IO_CTRL(pin), FUNCSEL_SIO);
    return HAL_OK;
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    static const uint8_t functions[] = {[HAL_UART] = FUNCSEL_UART,
                                        [HAL_I2C] = FUNCSEL_I2C,
                                        [HAL_SPI] = FUNCSEL_SPI,
                                        [HAL_ADC] = FUNCSEL_NULL,
                                        [HAL_PWM] = FUNCSEL_PWM};
    (void)unit;
    bool idles_high = kind == HAL_I2C || line == (kind == HAL_UART ? HAL_RX : HAL_MISO);
    mmio_write(PADS_GPIO(pin), kind == HAL_ADC ? PAD_OD : PAD_DIGITAL | (idles_high ? PAD_PUE : 0));
    mmio_write(IO_CTRL(pin), functions[kind]);
}

void hal_gpio_release(uint32_t pin) {
    mmio_write(IO_CTRL(pin), FUNCSEL_NULL);
    mmio_write(SIO_GPIO_OE_CLR, 1U << pin);
    mmio_write(PADS_GPIO(pin), PAD_4MA);
}

static uint32_t edge_bits(uint32_t pin, HalEdges edges) {
    uint32_t rising = (edges & HAL_RISING) != 0 ? INTR_EDGE_HIGH : 0;
    uint32_t falling = (edges & HAL_FALLING) != 0 ? INTR_EDGE_LOW : 0;
    return (rising | falling) << pin % 8 * 4;
}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    mmio_write(IO_INTR(pin), edge_bits(pin, HAL_BOTH_EDGES));
    mmio_assign(IO_PROC0_INTE(pin), edge_bits(pin, edges), true);
    return IO_IRQ_BANK0;
}

void hal_gpio_unwatch(uint32_t pin) {
    mmio_assign(IO_PROC0_INTE(pin), edge_bits(pin, HAL_BOTH_EDGES), false);
}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    uint32_t seen = mmio_read(IO_INTR(pin)) & edge_bits(pin, edges);
    if (seen == 0) {
        return -1;
    }
    /* Each edge has its own flag. If both are up, the older one led away from the present level. */
    bool high = seen == edge_bits(pin, HAL_BOTH_EDGES) ? (mmio_read(SIO_GPIO_IN) >> pin & 1) == 0
                                                       : seen == edge_bits(pin, HAL_RISING);
    mmio_write(IO_INTR(pin), edge_bits(pin, high ? HAL_RISING : HAL_FALLING));
    return high;
}
