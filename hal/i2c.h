/*
 * I2C controllers. A transfer advances in steps, each of which returns within microseconds. The controller
 * holds the clock low between steps, so they may be any time apart.
 */
#pragma once

#include "hal/peripherals.h"

/* A command is a 7-bit address and these flags. */
enum {
    HAL_I2C_ADDRESS = 0x7F,
    HAL_I2C_READ = 1 << 8,
    HAL_I2C_HOLD = 1 << 9,     /* A write that keeps the bus for the read that follows. */
    HAL_I2C_RESTART = 1 << 10, /* That read. */
};

/* `done` and `stage` start at 0 and belong to the driver; one changes whenever it has made progress. */
typedef struct {
    uint32_t command;
    uint8_t *bytes;
    uint32_t length;
    uint32_t done;
    uint8_t stage;
} HalI2cTransfer;

/* Runs at the given rate or below. Starting again recovers from a time-out or a bus error. */
HalStatus hal_i2c_start(HalPort port, uint32_t hertz);

/* Returns HAL_BUSY, and at last HAL_FINISHED, HAL_NO_DEVICE, HAL_REFUSED or HAL_BUS_ERROR. */
HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer);

static inline bool i2c_has(const HalI2cTransfer *transfer, uint32_t flag) {
    return (transfer->command & flag) != 0;
}

static inline uint32_t i2c_address_byte(const HalI2cTransfer *transfer) {
    return (transfer->command & HAL_I2C_ADDRESS) << 1 | i2c_has(transfer, HAL_I2C_READ);
}

/* Whether a STOP follows the byte that is next. */
static inline bool i2c_stops_next(const HalI2cTransfer *transfer) {
    return transfer->done + 1 == transfer->length && !i2c_has(transfer, HAL_I2C_HOLD);
}
