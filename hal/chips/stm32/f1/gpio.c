/* The modes of the STM32F1's pins: four bits each, with the output bit choosing between the pulls. */
#include "hal/gpio.h"

#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"

static void set_pad(uint32_t pin, uint32_t pad, bool high) {
    hal_gate_open(GPIO_GATE(pin));
    if (pad != PAD_FLOATING) {
        mmio_write(GPIO_PORT(pin) + GPIO_BSRR, (high ? 1U : 1U << 16) << pin % 16);
    }
    mmio_change(GPIO_PORT(pin) + GPIO_CRL + pin % 16 / 8 * 4, 0xFU << pin % 8 * 4, pad << pin % 8 * 4);
}

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    static const uint8_t pads[] = {PAD_FLOATING, PAD_PULLED, PAD_PULLED, PAD_PUSH_PULL, PAD_OPEN_DRAIN};
    set_pad(pin, pads[mode], mode >= HAL_GPIO_PUSH_PULL ? high : mode == HAL_GPIO_PULL_UP);
    return HAL_OK;
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)unit;
    uint32_t pad = line == (kind == HAL_UART ? HAL_RX : HAL_MISO) ? PAD_PULLED : PAD_ALTERNATE;
    if (kind == HAL_I2C || kind == HAL_ADC) {
        pad = kind == HAL_I2C ? PAD_ALTERNATE_OPEN_DRAIN : PAD_ANALOG;
    }
    set_pad(pin, pad, true);
}
