/* What the STM32F1 and F4 do alike: levels, and edges through EXTI. Pins of one number share a detector. */
#include "hal/gpio.h"

#include "hal/chips/stm32/registers.h"
#include "hal/chips/stm32/stand_in.h"
#include "hal/common/cortex/semihosting.h"
#include "hal/mmio.h"

#define EXTI_IMR (EXTI_BASE + 0x00)
#define EXTI_RTSR (EXTI_BASE + 0x08)
#define EXTI_FTSR (EXTI_BASE + 0x0C)
#define EXTI_PR (EXTI_BASE + 0x14)

enum { EXTI0_IRQ = 6, EXTI9_5_IRQ = 23, EXTI15_10_IRQ = 40 };

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    (void)mode;
    uint32_t port = GPIO_PORT(pin);
    uint32_t bit = 1U << pin % 16;
    HalGpioAccess access = {port + GPIO_IDR, bit, port + GPIO_BSRR, bit, port + GPIO_BSRR, bit << 16};
#ifdef CHIP_IS_STM32F4
    if (semihosting_is_served()) {
        access.read_address = stand_in_address(pin);
        access.read_mask = stand_in_bit(pin);
    }
#endif
    return access;
}

void hal_gpio_release(uint32_t pin) {
    hal_gpio_configure(pin, HAL_GPIO_INPUT, false);
}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    uint32_t line = pin % 16;
    if ((mmio_read(EXTI_IMR) >> line & 1) != 0) {
        return HAL_IN_USE;
    }
    hal_gate_open(EXTI_SELECTORS_GATE);
    mmio_change(EXTI_SELECTORS + line / 4 * 4, 0xFU << line % 4 * 4, pin / 16 << line % 4 * 4);
    mmio_assign(EXTI_RTSR, 1U << line, (edges & HAL_RISING) != 0);
    mmio_assign(EXTI_FTSR, 1U << line, (edges & HAL_FALLING) != 0);
    mmio_write(EXTI_PR, 1U << line);
    mmio_assign(EXTI_IMR, 1U << line, true);
    if (line < 5) {
        return EXTI0_IRQ + (int32_t)line;
    }
    return line < 10 ? EXTI9_5_IRQ : EXTI15_10_IRQ;
}

void hal_gpio_unwatch(uint32_t pin) {
    uint32_t bit = 1U << pin % 16;
    mmio_assign(EXTI_IMR, bit, false);
    mmio_assign(EXTI_RTSR, bit, false);
    mmio_assign(EXTI_FTSR, bit, false);
    mmio_write(EXTI_PR, bit);
}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    (void)edges;
    uint32_t bit = 1U << pin % 16;
    if ((mmio_read(EXTI_PR) & bit) == 0) {
        return -1;
    }
    mmio_write(EXTI_PR, bit);
    HalGpioAccess access = hal_gpio_access(pin, HAL_GPIO_INPUT);
    return (mmio_read(access.read_address) & access.read_mask) != 0;
}
