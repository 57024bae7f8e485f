/* The modes and multiplexers of the STM32F4's pins. */
#include "hal/gpio.h"

#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"

static void set_two_bits(uint32_t pin, uint32_t offset, uint32_t value) {
    mmio_change(GPIO_PORT(pin) + offset, 3U << pin % 16 * 2, value << pin % 16 * 2);
}

static void set_pad(uint32_t pin, uint32_t mode, uint32_t pull, bool open_drain, uint32_t speed) {
    mmio_assign(GPIO_PORT(pin) + GPIO_OTYPER, 1U << pin % 16, open_drain);
    set_two_bits(pin, GPIO_OSPEEDR, speed);
    set_two_bits(pin, GPIO_PUPDR, pull);
    set_two_bits(pin, GPIO_MODER, mode);
}

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    bool output = mode >= HAL_GPIO_PUSH_PULL;
    hal_gate_open(GPIO_GATE(pin));
    if (output) {
        mmio_write(GPIO_PORT(pin) + GPIO_BSRR, (high ? 1U : 1U << 16) << pin % 16);
    }
    /* The input modes have the same order as the pulls. */
    set_pad(pin, output ? MODE_OUTPUT : MODE_INPUT, output ? PULL_NONE : (uint32_t)mode,
            mode == HAL_GPIO_OPEN_DRAIN, SPEED_MEDIUM);
    return HAL_OK;
}

static uint32_t alternate_function(HalKind kind, uint32_t unit) {
    switch (kind) {
    case HAL_UART:
        return unit <= STM32_USART3 ? USART1_TO_3_FUNCTION : UART4_TO_6_FUNCTION;
    case HAL_I2C:
        return 4;
    case HAL_SPI:
        return unit < 2 ? 5 : 6;
    case HAL_PWM:
        return unit <= STM32_TIM2 ? 1 : 2;
    default:
        return 0;
    }
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    hal_gate_open(GPIO_GATE(pin));
    mmio_change(GPIO_PORT(pin) + GPIO_AFRL + pin % 16 / 8 * 4, 0xFU << pin % 8 * 4,
                alternate_function(kind, unit) << pin % 8 * 4);
    bool idles_high = kind == HAL_I2C || line == (kind == HAL_UART ? HAL_RX : HAL_MISO);
    set_pad(pin, kind == HAL_ADC ? MODE_ANALOG : MODE_ALTERNATE, idles_high ? PULL_UP : PULL_NONE,
            kind == HAL_I2C, kind == HAL_SPI ? SPEED_FAST : SPEED_MEDIUM);
}
