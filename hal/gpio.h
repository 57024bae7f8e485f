/* One chip's pins: their modes, their multiplexers and their edge detectors. */
#pragma once

#include "hal/peripherals.h"

typedef enum {
    HAL_GPIO_INPUT,
    HAL_GPIO_PULL_UP,
    HAL_GPIO_PULL_DOWN,
    HAL_GPIO_PUSH_PULL,
    HAL_GPIO_OPEN_DRAIN,
} HalGpioMode;

/* An output has its level before it starts to drive. Fails with HAL_UNSUPPORTED. */
HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high);

/*
 * How to read a pin with one load, and to set it with one store that disturbs no other pin. Where there is
 * no such store its addresses are 0, and hal_gpio_configure sets the level.
 */
typedef struct {
    uint32_t read_address;
    uint32_t read_mask;
    uint32_t high_address;
    uint32_t high_value;
    uint32_t low_address;
    uint32_t low_value;
} HalGpioAccess;

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode);

/* Gives the pin to a controller. */
void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit);

/* Leaves the pin floating. */
void hal_gpio_release(uint32_t pin);

typedef enum { HAL_RISING = 1, HAL_FALLING = 2, HAL_BOTH_EDGES = 3 } HalEdges;

/*
 * Makes edges request an interrupt, and returns its number; other pins may share it. Fails with HAL_IN_USE
 * if the detector serves another pin, and with HAL_UNSUPPORTED if there is none.
 */
int32_t hal_gpio_watch(uint32_t pin, HalEdges edges);
void hal_gpio_unwatch(uint32_t pin);

/* For the handler: if the pin had an edge, clears the request and returns its level now; otherwise -1. */
int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges);
