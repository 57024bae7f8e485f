#include "hal/chips/nrf51/gpio.h"

#include "hal/chips/nrf51/registers.h"
#include "hal/gpio.h"
#include "hal/mmio.h"

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    static const uint16_t settings[] = {0, CNF_PULL_UP, CNF_PULL_DOWN, CNF_OUTPUT, CNF_OUTPUT | CNF_S0D1};
    mmio_write(high ? GPIO_OUTSET : GPIO_OUTCLR, 1U << pin);
    mmio_write(GPIO_PIN_CNF(pin), settings[mode]);
    return HAL_OK;
}

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    (void)mode;
    return (HalGpioAccess){GPIO_IN, 1U << pin, GPIO_OUTSET, 1U << pin, GPIO_OUTCLR, 1U << pin};
}

/* A controller selects its pins itself. These are the settings that the manual asks for meanwhile. */
void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)unit;
    uint32_t setting = line == HAL_MISO ? CNF_PULL_UP : CNF_OUTPUT;
    if (kind == HAL_I2C || kind == HAL_ADC) {
        setting = kind == HAL_I2C ? CNF_S0D1 | CNF_PULL_UP : CNF_DISCONNECT;
    }
    mmio_write(GPIO_PIN_CNF(pin), setting);
}

void hal_gpio_release(uint32_t pin) {
    mmio_write(GPIO_PIN_CNF(pin), CNF_DISCONNECT);
}

int32_t nrf51_gpiote_channel(uint32_t pin) {
    int32_t unused = -1;
    for (int32_t channel = GPIOTE_CHANNELS - 1; channel >= 0; channel--) {
        uint32_t config = mmio_read(GPIOTE_CONFIG(channel));
        if ((config & GPIOTE_MODE_TASK) == 0) {
            unused = channel;
        } else if ((config >> GPIOTE_PSEL_SHIFT & 31) == pin) {
            return channel;
        }
    }
    return unused;
}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    int32_t channel = nrf51_gpiote_channel(pin);
    if (channel < 0) {
        return HAL_IN_USE;
    }
    mmio_write(GPIOTE_CONFIG(channel),
               GPIOTE_MODE_EVENT | pin << GPIOTE_PSEL_SHIFT | (uint32_t)edges << GPIOTE_POLARITY_SHIFT);
    /* QEMU has no GPIOTE, and reads zeros in its place. */
    if (mmio_read(GPIOTE_CONFIG(channel)) == 0) {
        return HAL_UNSUPPORTED;
    }
    mmio_write(GPIOTE_IN(channel), 0);
    mmio_write(GPIOTE_INTENSET, 1U << channel);
    return GPIOTE_IRQ;
}

void hal_gpio_unwatch(uint32_t pin) {
    int32_t channel = nrf51_gpiote_channel(pin);
    if (channel >= 0) {
        mmio_write(GPIOTE_INTENCLR, 1U << channel);
        mmio_write(GPIOTE_CONFIG(channel), 0);
    }
}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    (void)edges;
    int32_t channel = nrf51_gpiote_channel(pin);
    if (channel < 0 || mmio_read(GPIOTE_IN(channel)) == 0) {
        return -1;
    }
    mmio_write(GPIOTE_IN(channel), 0);
    return (int32_t)(mmio_read(GPIO_IN) >> pin & 1);
}
