/* For a board with no pins. No claim succeeds there, so nothing calls these. */
#include "hal/gpio.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    return HAL_UNSUPPORTED;
}

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    return (HalGpioAccess){0};
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {}

void hal_gpio_release(uint32_t pin) {}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    return HAL_UNSUPPORTED;
}

void hal_gpio_unwatch(uint32_t pin) {}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    return -1;
}
