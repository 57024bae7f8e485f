/*
 * What all peripheral drivers share. No driver waits for a device: a function that cannot finish returns
 * HAL_BUSY, and its caller asks again. classes/barebean/Hal.java repeats these numbers.
 */
#pragma once

#include "hal/hal.h"

/* Functions that return a count or a value return one of the negative ones in its place. */
typedef enum {
    HAL_OK = 0,
    HAL_BUSY = -1,
    HAL_FINISHED = -2,
    HAL_CLOSED = -3,
    HAL_IN_USE = -4,
    HAL_UNSUPPORTED = -5,
    HAL_OUT_OF_RANGE = -6,
    HAL_NO_DEVICE = -7,
    HAL_REFUSED = -8,
    HAL_BUS_ERROR = -9,
    HAL_TIMEOUT = -10,
} HalStatus;

/* What a pin is used for. */
typedef enum {
    HAL_FREE,
    HAL_GPIO,
    HAL_UART,
    HAL_I2C,
    HAL_SPI,
    HAL_ADC,
    HAL_PWM,
    HAL_CONSOLE,
    HAL_DEBUG,
} HalKind;

/* The lines of each kind, as indexes into HalPort.pins. The other kinds have only line 0. */
enum { HAL_TX = 0, HAL_RX = 1, HAL_SCL = 0, HAL_SDA = 1, HAL_SCK = 0, HAL_MOSI = 1, HAL_MISO = 2 };

enum { HAL_NO_PIN = 0xFF, HAL_PORT_PINS = 3, HAL_MOST_UNITS = 8 };

/* Claimed pins, and which of the chip's controllers of their kind serves them. */
typedef struct __attribute__((aligned(4))) {
    uint8_t pins[HAL_PORT_PINS];
    uint8_t unit;
} HalPort;

enum {
    HAL_SIGNAL_CLOSED = HAL_SIGNAL_FIRST_PERIPHERAL,
    HAL_SIGNAL_UART = HAL_SIGNAL_FIRST_PERIPHERAL << 1,
    HAL_SIGNAL_ETHERNET = HAL_SIGNAL_FIRST_PERIPHERAL << 2,
    HAL_SIGNAL_FIRST_LISTENER = HAL_SIGNAL_FIRST_PERIPHERAL << 3,
};

/*
 * Frees every pin, listener and controller, for when an application is stopped. Its threads must be gone.
 * Returns false if a watchdog runs on that the chip cannot stop: the caller must then go on feeding it
 * (hal/watchdog.h) or reset. What the application did through raw registers is not undone.
 */
bool hal_peripherals_release(void);

const char *hal_board_name(void);
uint32_t hal_board_cpu_hertz(void);
