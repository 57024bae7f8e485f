/* The nRF51's TWI1. Shortcuts make it pause after each byte that it reads, and stop after the last. */
#include "hal/i2c.h"

#include "hal/mmio.h"
#include "hal/ports.h"

enum {
    TWI_STARTRX = 0x40004000,
    TWI_STARTTX = 0x40004008,
    TWI_STOP = 0x40004014,
    TWI_RESUME = 0x40004020,
    TWI_STOPPED = 0x40004104,
    TWI_RXDREADY = 0x40004108,
    TWI_TXDSENT = 0x4000411C,
    TWI_ERROR = 0x40004124,
    TWI_SHORTS = 0x40004200,
    TWI_ERRORSRC = 0x400044C4,
    TWI_ENABLE = 0x40004500,
    TWI_PSELSCL = 0x40004508,
    TWI_PSELSDA = 0x4000450C,
    TWI_RXD = 0x40004518,
    TWI_TXD = 0x4000451C,
    TWI_FREQUENCY = 0x40004524,
    TWI_ADDRESS = 0x40004588,
    TWI_POWER = 0x40004FFC,
};

enum { SHORTS_BB_SUSPEND = 1, SHORTS_BB_STOP = 2, ERRORSRC_ANACK = 2, ERRORSRC_ALL = 7, ENABLE_TWI = 5 };

enum { FREQUENCY_100K = 0x01980000, FREQUENCY_250K = 0x04000000, FREQUENCY_400K = 0x06680000 };

enum { BEGINNING, MOVING, STOPPING, STOPPING_UNANSWERED, STOPPING_REFUSED };

static void stop(HalPort port) {
    (void)port;
    mmio_write(TWI_ENABLE, 0);
}

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    if (hertz < 100000) {
        return HAL_OUT_OF_RANGE;
    }
    /* A locked-up TWI recovers only by losing power for 5 microseconds. */
    mmio_write(TWI_ENABLE, 0);
    mmio_write(TWI_POWER, 0);
    mmio_pause(TWI_POWER, 80);
    mmio_write(TWI_POWER, 1);
    hal_port_connect(port, HAL_I2C, stop);
    mmio_write(TWI_PSELSCL, port.pins[HAL_SCL]);
    mmio_write(TWI_PSELSDA, port.pins[HAL_SDA]);
    uint32_t faster = hertz < 400000 ? FREQUENCY_250K : FREQUENCY_400K;
    mmio_write(TWI_FREQUENCY, hertz < 250000 ? FREQUENCY_100K : faster);
    mmio_write(TWI_ENABLE, ENABLE_TWI);
    return HAL_OK;
}

static bool take_event(uint32_t event) {
    if (mmio_read(event) == 0) {
        return false;
    }
    mmio_write(event, 0);
    return true;
}

static void begin(HalI2cTransfer *transfer) {
    mmio_write(TWI_ADDRESS, transfer->command & HAL_I2C_ADDRESS);
    mmio_write(TWI_ERRORSRC, ERRORSRC_ALL);
    mmio_write(TWI_ERROR, 0);
    mmio_write(TWI_STOPPED, 0);
    mmio_write(TWI_RXDREADY, 0);
    mmio_write(TWI_TXDSENT, 0);
    if (i2c_has(transfer, HAL_I2C_READ)) {
        mmio_write(TWI_SHORTS, i2c_stops_next(transfer) ? SHORTS_BB_STOP : SHORTS_BB_SUSPEND);
        mmio_write(TWI_STARTRX, 1);
    } else {
        mmio_write(TWI_SHORTS, 0);
        mmio_write(TWI_TXD, transfer->bytes[0]);
        mmio_write(TWI_STARTTX, 1);
    }
    transfer->stage = MOVING;
}

static void receive(HalI2cTransfer *transfer) {
    transfer->bytes[transfer->done++] = (uint8_t)mmio_read(TWI_RXD);
    if (transfer->done == transfer->length) {
        transfer->stage = STOPPING;
        return;
    }
    if (i2c_stops_next(transfer)) {
        mmio_write(TWI_SHORTS, SHORTS_BB_STOP);
    }
    /* Resuming within two bit times of the acknowledgement can lock the TWI up. */
    mmio_pause(TWI_POWER, 64);
    mmio_write(TWI_RESUME, 1);
}

static HalStatus send(HalI2cTransfer *transfer) {
    if (++transfer->done < transfer->length) {
        mmio_write(TWI_TXD, transfer->bytes[transfer->done]);
    } else if (i2c_has(transfer, HAL_I2C_HOLD)) {
        return HAL_FINISHED;
    } else {
        mmio_write(TWI_STOP, 1);
        transfer->stage = STOPPING;
    }
    return HAL_BUSY;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    static const int8_t outcomes[] = {HAL_FINISHED, HAL_NO_DEVICE, HAL_REFUSED};
    (void)port;
    /* A refused byte counts as sent too, so its error must be looked for afterwards. */
    bool is_sent = transfer->stage == MOVING && take_event(TWI_TXDSENT);
    if (transfer->stage == BEGINNING) {
        begin(transfer);
    } else if (transfer->stage <= STOPPING && take_event(TWI_ERROR)) {
        bool unanswered = (mmio_read(TWI_ERRORSRC) & ERRORSRC_ANACK) != 0;
        mmio_write(TWI_RESUME, 1);
        mmio_write(TWI_STOP, 1);
        transfer->stage = unanswered ? STOPPING_UNANSWERED : STOPPING_REFUSED;
    } else if (transfer->stage >= STOPPING) {
        return take_event(TWI_STOPPED) ? (HalStatus)outcomes[transfer->stage - STOPPING] : HAL_BUSY;
    } else if (is_sent) {
        return send(transfer);
    } else if (take_event(TWI_RXDREADY)) {
        receive(transfer);
    }
    return HAL_BUSY;
}
