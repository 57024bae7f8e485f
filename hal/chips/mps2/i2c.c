/* The MPS2's SBCon, which is just the two lines. Each step is one pulse of the clock. */
#include "hal/i2c.h"

#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { SBCON_LEVELS = 0, SBCON_SET = 0, SBCON_CLEAR = 4 };

enum { SCL = 1, SDA = 2 };

enum { UNIT_COUNT = 2, SLOWEST = 10000 };

/* The stages of a byte are its eight bits and then the acknowledgement. */
enum {
    STARTING = 0,
    ADDRESS_BITS = 0x10,
    DATA_BITS = 0x20,
    STOPPING = 0x30,
    STOPPING_UNANSWERED,
    STOPPING_REFUSED,
    BIT_MASK = 0x0F,
    ACKNOWLEDGEMENT = 8,
};

static uint16_t half_period_nanos[UNIT_COUNT];

static void drive(HalPort port, uint32_t line, bool high) {
    mmio_write(hal_i2c_units[port.unit].base + (high ? SBCON_SET : SBCON_CLEAR), line);
}

static bool sense(HalPort port, uint32_t line) {
    return (mmio_read(hal_i2c_units[port.unit].base + SBCON_LEVELS) & line) != 0;
}

static void wait_half_period(HalPort port) {
    int64_t end = hal_clock_nanos() + half_period_nanos[port.unit];
    while (hal_clock_nanos() < end) {
    }
}

static void stop(HalPort port) {
    drive(port, SCL, true);
    drive(port, SDA, true);
}

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    if (hertz < SLOWEST) {
        return HAL_OUT_OF_RANGE;
    }
    half_period_nanos[port.unit] = (uint16_t)divide_up(500000000, hertz);
    stop(port);
    hal_port_connect(port, HAL_I2C, stop);
    return HAL_OK;
}

/* Sets the data and lets the clock rise. False while a device holds it low; it is safe to repeat. */
static bool raise_clock(HalPort port, bool data) {
    drive(port, SDA, data);
    wait_half_period(port);
    drive(port, SCL, true);
    if (!sense(port, SCL)) {
        return false;
    }
    wait_half_period(port);
    return true;
}

static HalStatus send_start(HalPort port, HalI2cTransfer *transfer) {
    if (!raise_clock(port, true)) {
        return HAL_BUSY;
    }
    if (!sense(port, SDA)) {
        return HAL_BUS_ERROR;
    }
    drive(port, SDA, false);
    wait_half_period(port);
    drive(port, SCL, false);
    transfer->stage = ADDRESS_BITS;
    return HAL_BUSY;
}

static bool is_receiving(const HalI2cTransfer *transfer) {
    return transfer->stage >= DATA_BITS && i2c_has(transfer, HAL_I2C_READ);
}

static bool next_bit(const HalI2cTransfer *transfer) {
    uint32_t bit = transfer->stage & BIT_MASK;
    if (bit == ACKNOWLEDGEMENT) {
        return !is_receiving(transfer) || i2c_stops_next(transfer);
    }
    uint32_t byte =
        transfer->stage < DATA_BITS ? i2c_address_byte(transfer) : transfer->bytes[transfer->done];
    return is_receiving(transfer) || (byte << bit & 0x80) != 0;
}

static HalStatus clock_bit(HalPort port, HalI2cTransfer *transfer) {
    if (!raise_clock(port, next_bit(transfer))) {
        return HAL_BUSY;
    }
    bool level = sense(port, SDA);
    drive(port, SCL, false);
    if ((transfer->stage & BIT_MASK) != ACKNOWLEDGEMENT) {
        if (is_receiving(transfer)) {
            transfer->bytes[transfer->done] = (uint8_t)(transfer->bytes[transfer->done] << 1 | level);
        }
        transfer->stage++;
    } else if (level && !is_receiving(transfer)) {
        transfer->stage = transfer->stage < DATA_BITS ? STOPPING_UNANSWERED : STOPPING_REFUSED;
    } else if (transfer->stage < DATA_BITS || ++transfer->done < transfer->length) {
        transfer->stage = DATA_BITS;
    } else if (i2c_has(transfer, HAL_I2C_HOLD)) {
        return HAL_FINISHED;
    } else {
        transfer->stage = STOPPING;
    }
    return HAL_BUSY;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    static const int8_t outcomes[] = {HAL_FINISHED, HAL_NO_DEVICE, HAL_REFUSED};
    if (transfer->stage == STARTING) {
        return send_start(port, transfer);
    }
    if (transfer->stage < STOPPING) {
        return clock_bit(port, transfer);
    }
    if (!raise_clock(port, false)) {
        return HAL_BUSY;
    }
    drive(port, SDA, true);
    return (HalStatus)outcomes[transfer->stage - STOPPING];
}
